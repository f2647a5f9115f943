/* What the examples must do differently on Windows, whose C library knows no UTF-8 by default. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef _WIN32

#include <unistd.h>

static inline void prepare_system(int argc, char **argv) {
    (void)argc, (void)argv;
    signal(SIGPIPE, SIG_IGN); /* so that a closed pipe is reported like a full disk */
    signal(SIGXFSZ, SIG_IGN); /* and so is a limit on the size of files */
}

static inline int is_terminal_for_errors(void) { return isatty(STDERR_FILENO); }

static inline FILE *open_file(const char *path, const char *mode) { return fopen(path, mode); }

#ifdef _POSIX_C_SOURCE /* strict C99 hides these two */
static inline int cut_file(FILE *file, long size) { return ftruncate(fileno(file), size); }
#endif

#else

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <wchar.h>

static UINT console_code_page;

static inline void restore_console(void) { SetConsoleOutputCP(console_code_page); }

/* Makes the arguments and the console's output UTF-8, and standard input plain bytes. */
static inline void prepare_system(int argc, char **argv) {
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    /* An argument with wildcards stays as the C library has expanded it. */
    for (int i = 1; count == argc && i < argc; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        char *text = wcspbrk(wide[i], L"*?") ? NULL : malloc((size_t)size);
        if (text && WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, text, size, NULL, NULL))
            argv[i] = text;
    }
    LocalFree(wide);

    console_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
    /* In text mode, a file would end at its first Ctrl-Z. At a console, that is what is meant. */
    if (!_isatty(0))
        _setmode(0, _O_BINARY);
}

static inline int is_terminal_for_errors(void) { return _isatty(2); }

/* As fopen, for a path in UTF-8. */
static inline FILE *open_file(const char *path, const char *mode) {
    enum { LONGEST_PATH = 32768, LONGEST_MODE = 8 };
    static wchar_t wide_path[LONGEST_PATH], wide_mode[LONGEST_MODE];
    int converted = MultiByteToWideChar(CP_UTF8, 0, path, -1, wide_path, LONGEST_PATH);
    MultiByteToWideChar(CP_UTF8, 0, mode, -1, wide_mode, LONGEST_MODE);
    return _wfopen(converted ? wide_path : L"", wide_mode);
}

static inline int cut_file(FILE *file, long size) { return _chsize(_fileno(file), size); }

#endif
#endif
