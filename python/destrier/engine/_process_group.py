"""Starting a program so that it, and whatever it starts, cannot outlive this process."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Callable
from typing import Any

#: The process, and a function that kills it with its children. That is to be called once.
Group = tuple["subprocess.Popen[bytes]", Callable[[], None]]

if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import HANDLE

    _CREATE_SUSPENDED = 4
    _EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are used."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("working_set_and_affinity", ctypes.c_size_t * 4),
            ("classes", ctypes.c_uint32 * 2),
            ("io", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    def start(command: Any, **options: Any) -> Group:
        """The group is a job, which Windows ends when its only handle is closed."""
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = HANDLE
        # Suspended, it starts no child before it is in the job. Its own group spares it Ctrl-C.
        flags = _CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
        options["creationflags"] = options.get("creationflags", 0) | flags
        process = subprocess.Popen(command, **options)
        handle, job = HANDLE(vars(process)["_handle"]), HANDLE(kernel.CreateJobObjectW(None, None))
        limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
        if not (
            kernel.SetInformationJobObject(
                job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            )
            and kernel.AssignProcessToJobObject(job, handle)
        ):
            error = ctypes.WinError(ctypes.get_last_error())
            with process:
                process.kill()
            kernel.CloseHandle(job)
            raise error
        ctypes.WinDLL("ntdll").NtResumeProcess(handle)

        def kill() -> None:
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(job)

        return process, kill

else:
    import signal

    def start(command: Any, **options: Any) -> Group:
        """The group is apart from the terminal, and so from Ctrl-C.

        A shell waits on a pipe from this process, and kills the group when the pipe closes. That
        covers the ends that run no Python code: a signal, or `os._exit` in a worker.
        """
        guard = subprocess.Popen(
            'read group && { read end; kill -s KILL -- "-$group"; }',
            shell=True,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        assert guard.stdin
        try:
            process = subprocess.Popen(command, **{**options, "start_new_session": True})
        except BaseException:
            guard.communicate()
            raise
        guard.stdin.write(b"%d\n" % process.pid)

        def kill() -> None:
            # On macOS, a group whose members have all ended answers with PermissionError.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            with guard:
                guard.kill()

        return process, kill
