"""Prints python/destrier/capi.py, the ctypes declarations of the headers in include/.

`make headers` runs it. It needs a C preprocessor and pycparser.
"""

import keyword
import os
import re
import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pycparser import c_ast, c_generator, c_parser  # type: ignore[import-untyped]

INCLUDE = Path(__file__).resolve().parents[1] / "include"
HEADERS = ["destrier.h", "destrier_classic.h"]
INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
#: What the standard headers would declare, and ctypes' name for each.
STANDARD = {"size_t": "c_size_t", **{f"{name}_t": f"c_{name}" for name in INTEGERS}}
BUILT_IN = {
    "char": "c_char",
    "int": "c_int",
    "unsigned int": "c_uint",
    "double": "c_double",
    "float": "c_float",
}

PREFACE = '''\
"""The C interface through ctypes: every function, structure and constant of both headers.

>>> from destrier import capi
>>> capi.isLegalMove(6, 4, 4, 4)
1

The headers say what each call does. `path` is the library's file, for `ctypes.CDLL`.
"""

# python/make_capi.py writes this file from include/: after a change there, run `make headers`.
# fmt: off
# ruff: noqa: E501

import ctypes as _c
import typing as _t

from destrier import _core

path: str = _core.__file__
_library = _c.CDLL(path)
_T = _t.TypeVar("_T", covariant=True)


class _Function(_t.Protocol[_T]):
    argtypes: _t.Sequence[_t.Any]
    restype: _t.Any

    def __call__(self, *arguments: object) -> _T: ...


class _OrNone:
    """A callback as an argument. ctypes alone would not take None for NULL there."""

    def __init__(self, prototype: _t.Any) -> None:
        self.prototype = prototype

    def from_param(self, value: object) -> object:
        return None if value is None else self.prototype.from_param(value)


def _declare(name: str, result: _t.Any, *arguments: _t.Any) -> _t.Any:
    function = _library[name]
    function.restype, function.argtypes = result, arguments
    return function

'''


def python_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def macros(text: str) -> Iterator[str]:
    """The operators in them mean the same, and bind as tightly, in Python."""
    for name, parameters, body in re.findall(r"(?m)^#define (\w+)(\(.*?\))? (.+)$", text):
        if not parameters:
            yield f"{name} = {body}"
            continue
        names = [python_name(name) for name in re.findall(r"\w+", parameters)]
        body = re.sub(r"\w+", lambda word: python_name(word[0]), body[1:-1])
        body = re.sub(r"\((\w+)\)", r"\1", body.replace("(dsr_move)", "0xFFFF & "))
        yield f"def {name}({', '.join(f'{n}: int' for n in names)}) -> int:\n    return {body}"


def code(node: Any) -> str:
    return str(c_generator.CGenerator().visit(node))


class Translator:
    def __init__(self) -> None:
        self.callbacks: set[str] = set()

    def ctype(self, node: Any) -> str:
        match node:
            case c_ast.TypeDecl() | c_ast.Typename() | c_ast.Decl():
                return self.ctype(node.type)
            case c_ast.Struct():
                return str(node.name)
            case c_ast.IdentifierType():
                name = " ".join(node.names)
                known = STANDARD.get(name) or BUILT_IN.get(name)
                return f"_c.{known}" if known else "None" if name == "void" else name
            case c_ast.ArrayDecl():
                return f"{self.ctype(node.type)} * {code(node.dim)}"
            case c_ast.PtrDecl(type=c_ast.FuncDecl()):
                types = [node.type.type, *parameters(node.type)]
                return f"_c.CFUNCTYPE({', '.join(map(self.ctype, types))})"
            case c_ast.PtrDecl():
                return self.pointer(node.type)
        raise NotImplementedError(f"there is no rule for {code(node)}")

    def pointer(self, target: Any) -> str:
        ctype = self.ctype(target)
        if ctype == "_c.c_char" and "const" in target.quals:
            return "_c.c_char_p"
        return "_c.c_void_p" if ctype == "None" else f"_c.POINTER({ctype})"

    def argument(self, parameter: Any) -> str:
        if isinstance(parameter.type, c_ast.ArrayDecl):
            return self.pointer(parameter.type.type)
        ctype = self.ctype(parameter)
        is_callback = ctype in self.callbacks or ctype.startswith("_c.CFUNCTYPE")
        return f"_OrNone({ctype})" if is_callback else ctype

    def declaration(self, node: Any) -> str:
        match node.type:
            case c_ast.Enum(values=members):
                return "\n".join(f"{member.name} = {code(member.value)}" for member in members)
            case c_ast.TypeDecl(type=c_ast.Struct(decls=None)):
                return f'class {node.name}(_c.Structure):\n    """Used through pointers only."""'
            case c_ast.TypeDecl(type=c_ast.Struct(decls=fields)):
                pairs = (f'        ("{python_name(f.name)}", {self.ctype(f)}),\n' for f in fields)
                return f"class {node.name}(_c.Structure):\n    _fields_ = (\n{''.join(pairs)}    )"
            case c_ast.FuncDecl():
                result = self.ctype(node.type.type)
                types = [f'"{node.name}"', result, *map(self.argument, parameters(node.type))]
                gives = {"None": "None", "_c.c_char_p": "bytes", "_c.c_char": "bytes"}
                kind = gives.get(result, "float" if result == "_c.c_double" else "int")
                return f"{node.name}: _Function[{kind}] = _declare({', '.join(types)})"
            case c_ast.PtrDecl(type=c_ast.FuncDecl()):
                self.callbacks.add(node.name)
        return f"{node.name} = {self.ctype(node.type)}"


def parameters(function: Any) -> list[Any]:
    return [parameter for parameter in function.args.params if code(parameter) != "void"]


def module() -> str:
    text = "".join((INCLUDE / name).read_text("utf-8") for name in HEADERS)
    command = [*shlex.split(os.environ.get("CC", "cc")), "-std=c99", "-E", "-P", "-x", "c", "-"]
    own = re.sub(r"(?m)^#include .*", "", text)
    declarations = subprocess.check_output(command, input=own, encoding="utf-8")
    prelude = "".join(f"typedef int {name};" for name in STANDARD)
    nodes = c_parser.CParser().parse(prelude + declarations).ext[len(STANDARD) :]
    parts = [*macros(text), *map(Translator().declaration, nodes)]
    spaced = (f"\n\n{part}\n\n" if part.startswith(("class ", "def ")) else part for part in parts)
    closing = '\n\n__all__ = [name for name in dir() if not name.startswith("_")]\n'
    return re.sub(r"\n{4,}", "\n\n\n", PREFACE + "\n" + "\n".join(spaced) + closing)


if __name__ == "__main__":
    print(module(), end="")
