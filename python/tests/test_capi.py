"""ctypes trusts what it is told, so all that destrier.capi says about C is checked here."""

import ctypes
import os
import re
import subprocess
import sys

import pytest

from destrier import capi

SCALARS = {
    "void": None,
    "char": ctypes.c_char,
    "int": ctypes.c_int,
    "unsigned": ctypes.c_uint,
    "double": ctypes.c_double,
    "size_t": ctypes.c_size_t,
    **{
        f"{sign}int{bits}_t": getattr(ctypes, f"c_{sign}int{bits}")
        for sign in ("", "u")
        for bits in (8, 16, 32, 64)
    },
}


class Header:
    def __init__(self, text):
        text = re.sub(r"/\*.*?\*/|//[^\n]*|^#[^\n]*", "", text, flags=re.DOTALL | re.MULTILINE)
        text = re.sub(r"\b(const|struct|enum) ", "", text)
        self.aliases = {new: old for old, new in re.findall(r"typedef (\w+) (\w+);", text)}
        # A callback that is spelled out among the parameters goes by the parameter's name.
        spelled_out = r"(?:(?<=\()|(?<=, ))(\w+ )\(\*(\w+)\)\(([^)]*)\)"
        self.unnamed = self.signatures(spelled_out, text)
        text = re.sub(spelled_out, r"\2 parameter", text)
        self.functions = self.signatures(r"^(\w+[ *]+)(\w+)\(([^;]*)\);", text)
        self.callbacks = self.signatures(r"^typedef (\w+[ *]+)\(\*(\w+)\)\(([^;]*)\);", text)

    @staticmethod
    def signatures(pattern, text):
        """Each name's types, the result's first, as (base type, how many pointers deep)."""

        def c_type(declaration):
            return declaration.split()[0], declaration.count("*") + declaration.count("[")

        return {
            name: [c_type(part) for part in [result, *arguments.split(",")] if part != "void"]
            for result, name, arguments in re.findall(pattern, text, flags=re.MULTILINE)
        }

    def fits(self, ctype, base, depth):
        if (signature := (self.callbacks | self.unnamed).get(base)) and depth == 0:
            prototype = ctype.prototype
            return self.all_fit([prototype._restype_, *prototype._argtypes_], signature)
        if ctype is None:
            return (base, depth) == ("void", 0)
        if depth == 0:
            if issubclass(ctype, ctypes.Structure):
                return ctype.__name__ == base
            return ctype is SCALARS.get(self.aliases.get(base, base))
        if ctype is ctypes.c_char_p:
            return depth == 1 and base == "char"
        if issubclass(ctype, ctypes._Pointer | ctypes.Array):
            return self.fits(ctype._type_, base, depth - 1)
        return ctype is ctypes.c_void_p and (base, depth) == ("void", 1)

    def all_fit(self, ctypes_, c_types):
        return len(ctypes_) == len(c_types) and all(
            self.fits(ctype, *c_type) for ctype, c_type in zip(ctypes_, c_types, strict=True)
        )


@pytest.fixture(scope="module")
def text(root):
    return "".join(path.read_text("utf-8") for path in sorted(root.glob("include/*.h")))


@pytest.fixture(scope="module")
def header(text):
    return Header(text)


@pytest.mark.posix
def test_the_declarations_are_not_stale(root):
    fresh = subprocess.check_output([sys.executable, root / "python/make_capi.py"], text=True)
    assert fresh == (root / "python/destrier/capi.py").read_text("utf-8"), "run make headers"


def test_every_name_in_the_headers_is_declared(text, header):
    names = re.findall(r"(?m)^#define (\w+)[ (]", text) + re.findall(r"(?m)^ +(DSR_\w+) = ", text)
    names += [*re.findall(r"typedef struct (\w+)", text), *header.aliases, *header.callbacks]
    assert {*names, *header.functions, "path"} == set(capi.__all__)


def test_every_function_is_declared_as_in_the_header(header):
    for name, types in header.functions.items():
        function = getattr(capi, name)
        assert header.all_fit([function.restype, *function.argtypes], types), name


def test_plain_ctypes_loads_the_path(run_python):
    done = run_python(f"import ctypes; print(ctypes.CDLL({capi.path!r}).isLegalMove(6, 4, 4, 4))")
    assert (done.stdout, done.stderr) == ("1\n", "")


def test_a_callback_is_one_of_its_type_or_none():
    position, count, calls = capi.dsr_position(), ctypes.c_uint64(), []
    capi.dsr_position_start(position)
    assert capi.dsr_perft(position, 3, 1, 0, None, None, count, None) == capi.DSR_OK
    assert count.value == 8902
    cancel = capi.dsr_progress(lambda context, done, total: calls.append(done) or 1)
    assert capi.dsr_perft(position, 9, 1, 0, cancel, None, count, None) == capi.DSR_CANCELLED
    assert len(calls) == 1
    with pytest.raises(ctypes.ArgumentError):
        capi.dsr_perft(position, 3, 1, 0, print, None, count, None)


@pytest.mark.parametrize(
    "types",
    [
        [ctypes.c_char_p],
        [ctypes.c_char_p, ctypes.c_int64],
        [ctypes.c_char_p, ctypes.c_uint32],
        [ctypes.c_char_p, ctypes.c_void_p],
        [ctypes.c_int32, ctypes.c_int32],
        [ctypes.POINTER(ctypes.c_int32), ctypes.c_int32],
    ],
)
def test_a_wrong_declaration_is_noticed(header, types):
    assert not header.all_fit(types, header.functions["dsr_status_name"])


@pytest.mark.posix
def test_constants_and_structures_are_as_in_the_header(root, tmp_path):
    facts = set()
    for move in (0, 0x5F34, 0xFFFF):
        macros = ("DSR_FROM", "DSR_TO", "DSR_PROMOTION")
        facts |= {f"{name}({move}) == {getattr(capi, name)(move)}" for name in macros}
    facts.add(f"DSR_MAKE_MOVE(52, 60, 21) == {capi.DSR_MAKE_MOVE(52, 60, 21)}")
    for name, value in vars(capi).items():
        if isinstance(value, int):
            facts.add(f"{name} == {value}{'u' if value >= 2**63 else ''}")
        elif hasattr(value, "_fields_"):
            facts.add(f"sizeof({name}) == {ctypes.sizeof(value)}")
            facts.add(f"_Alignof({name}) == {ctypes.alignment(value)}")
            for field, ctype in value._fields_:
                member = field.removesuffix("_")
                facts.add(f"offsetof({name}, {member}) == {getattr(value, field).offset}")
                facts.add(f"sizeof((({name} *)0)->{member}) == {ctypes.sizeof(ctype)}")
    assert "sizeof(dsr_error) == 512" in facts
    source = tmp_path / "facts.c"
    checks = "".join(f'_Static_assert({fact}, "{fact}");\n' for fact in sorted(facts))
    source.write_text(f"#include <destrier.h>\n#include <destrier_classic.h>\n{checks}")
    compiler = os.environ.get("CC", "cc").split()
    subprocess.run(
        [*compiler, "-std=c11", "-fsyntax-only", f"-I{root}/include", source], check=True
    )
