"""What has been released stays: names, constants and optional parameters may only be added.

`make abi-baseline` records the names as they are now.
"""

import enum
import importlib
import inspect
import pkgutil
import re
import types
from inspect import Parameter
from pathlib import Path

import pytest

import destrier.capi

RECORD = Path(__file__).with_name("public_names.txt")
#: Hooks that no program relies on, some of which only some versions of Python have.
MACHINERY = {"__annotate_func__", "__del__", "__post_init__", "__replace__"}


def public_objects():
    modules = [destrier] + [
        importlib.import_module(module.name)
        for module in pkgutil.walk_packages(destrier.__path__, "destrier.")
        if "._" not in module.name
    ]
    for module in modules:
        for name in module.__all__:
            value = getattr(module, name)
            yield f"{module.__name__}.{name}", value
            if inspect.isclass(value) and is_ours(value):
                for member in members(value):
                    yield f"{module.__name__}.{name}.{member}", getattr(value, member, property())


def is_ours(value):
    # A native method knows its module only through its class.
    owner = getattr(value, "__objclass__", None) or getattr(value, "__self__", None)
    module = getattr(owner if inspect.isclass(owner) else value, "__module__", None)
    return (module or "").startswith("destrier")


def members(cls):
    for base in filter(is_ours, cls.__mro__):
        yield from (name for name in inspect.get_annotations(base) if name[0] != "_")
        for name in vars(base):
            value = getattr(base, name, None)
            is_hook = name.endswith("_") and inspect.isroutine(value) and is_ours(value)
            if name[0] != "_" or (is_hook and name not in MACHINERY):
                yield name


def describe(value, recorded=None):
    """What follows the name in the record, less the optional parameters added since `recorded`."""
    if isinstance(value, enum.Enum):
        return f" = {value.value!r}"
    # Where the library lies differs from one installation to the next.
    if isinstance(value, int | str) and value != destrier.capi.path:
        return f" = {value!r}"
    if not (callable(value) and inspect.isroutine(value) and is_ours(value)):
        return ""
    if isinstance(value, types.WrapperDescriptorType) or value.__name__ == "__new__":
        # Python names the parameters of a native type's operators. A class shows its constructor's.
        owner = getattr(value, "__objclass__", None) or getattr(value, "__self__", None)
        if value.__name__ not in {"__init__", "__new__"} or not inspect.isclass(owner):
            return recorded or ""
        first = Parameter(
            "self" if value.__name__ == "__init__" else "cls", Parameter.POSITIONAL_ONLY
        )
        parameters = [first, *inspect.signature(owner).parameters.values()]
    else:
        parameters = list(inspect.signature(value).parameters.values())
    has_slash = any(parameter.kind == Parameter.POSITIONAL_ONLY for parameter in parameters[1:])
    if parameters and parameters[0].name in {"self", "cls"} and not has_slash:
        parameters[0] = parameters[0].replace(kind=Parameter.POSITIONAL_OR_KEYWORD)
    if recorded is not None:
        known = set(re.findall(r"(?:\(|, )\**(\w+)", recorded))
        for parameter in reversed(parameters.copy()):
            is_optional = parameter.default is not Parameter.empty
            if parameter.name not in known and (
                is_optional or parameter.kind == Parameter.VAR_KEYWORD
            ):
                parameters.remove(parameter)
            elif parameter.kind < Parameter.KEYWORD_ONLY:
                break
    return str(inspect.Signature([p.replace(annotation=Parameter.empty) for p in parameters]))


def test_no_recorded_name_has_gone_or_changed():
    objects = dict(public_objects())
    lines = RECORD.read_text("utf-8").splitlines()
    assert len(lines) > 100
    for line in lines:
        name, recorded = re.fullmatch(r"([\w.]+)(.*)", line).groups()
        assert name in objects, f"{name} has gone"
        assert name + describe(objects[name], recorded) == line


@pytest.mark.parametrize(
    ("function", "passes"),
    [
        (lambda a, b=1, *, c=2: None, True),
        (lambda a, b=1, new=0, *, newer=0, c=2: None, True),
        (lambda a, b=1, *, c=2, **more: None, True),
        (lambda a, new=0, b=1, *, c=2: None, False),
        (lambda a, b=1, *, c=2, new: None, False),
        (lambda a, b=0, *, c=2: None, False),
        (lambda renamed, b=1, *, c=2: None, False),
        (lambda a, b=1: None, False),
    ],
)
def test_only_new_optional_parameters_count_as_additions(function, passes):
    function.__module__ = "destrier"
    assert (describe(function, "(a, b=1, *, c=2)") == "(a, b=1, *, c=2)") == passes


def test_every_public_name_can_be_recorded():
    for _, value in public_objects():
        assert describe(value, describe(value)) == describe(value)


if __name__ == "__main__":
    lines = sorted({f"{name}{describe(value)}\n" for name, value in public_objects()})
    lines = [line for line in lines if not line.startswith("destrier.capi.DSR_VERSION")]
    RECORD.write_text("".join(lines), "utf-8")
