"""Imports go one way: no files or folders that lie side by side import each other in a circle."""

import ast
import graphlib
import re
from collections import defaultdict

import pytest

from tools import ROOT

# A module is a tuple of names, and an import is a pair of modules.


def circles(imports):
    """For each folder that has a circle, one of them.

    A folder's own file, such as mod.rs, is the whole of which its files are parts, and does not lie
    beside them.
    """
    folders = defaultdict(lambda: defaultdict(set))
    for user, used in imports:
        for depth, (one, other) in enumerate(zip(user, used, strict=False)):
            if one != other:
                folders[user[:depth]][other].add(one)
                break
    found = []
    for folder, users in sorted(folders.items()):
        try:
            graphlib.TopologicalSorter(
                {name: sorted(users[name]) for name in sorted(users)}
            ).prepare()
        except graphlib.CycleError as error:
            found.append(f"{'/'.join(folder)}: {' uses '.join(error.args[1])}")
    return found


def modules(directory, suffix, own_files):
    found = {}
    for path in directory.rglob(f"*{suffix}"):
        names = path.relative_to(directory).with_suffix("").parts
        found[names[:-1] if names[-1] in own_files else names] = path.read_text("utf-8")
    return found


def python_imports(package):
    """Those inside functions and for the type checker count too."""
    sources = modules(package, ".py", ["__init__"])
    native = {(stub.stem,) for stub in package.glob("*.pyi")}
    for module, source in sources.items():
        tree = ast.parse(source)
        # The package's own file only offers the modules that it loads on demand.
        for node in ast.walk(tree) if module else tree.body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = [node.module] if isinstance(node, ast.ImportFrom) else []
                for alias in node.names:
                    first, *names = ".".join([*prefix, alias.name]).split(".")
                    while names and tuple(names) not in sources.keys() | native:
                        names.pop()
                    if first == package.name:
                        yield module, tuple(names)


def use_paths(tree):
    """The paths of `a::{b, c::d as e}`, each with the name that it brings in."""
    while group := re.search(r"([\w:]*)\{([^{}]*)\}", tree):
        items = [group[1] + item.strip() for item in group[2].split(",") if item.strip()]
        tree = tree[: group.start()] + ",".join(items) + tree[group.end() :]
    for item in tree.split(","):
        path, _, alias = item.strip().partition(" as ")
        names = path.removesuffix("::self").split("::")
        yield alias or names[-1], names


def rust_imports(crate):
    """An item counts where it is defined. To offer it with `pub use` is not to use it."""
    sources = modules(crate, ".rs", ["mod", "lib"])
    offered, used = defaultdict(dict), defaultdict(list)
    for module, source in sources.items():
        code = re.sub(r"(?s)#\[cfg\(test\)\]\nmod \w+ \{.*|//[^\n]*", "", source)
        use = re.compile(r"(?m)^\s*(pub(?:\([^)]*\))? )?use ([^;]*);")
        for public, tree in use.findall(code):
            offered[module].update(use_paths(tree))
            used[module] += [] if public else [path for _, path in use_paths(tree)]
        used[module] += [
            path.split("::") for path in re.findall(r"\w+(?:::\w+)+", use.sub("", code))
        ]

    def home(module, path):
        """The module that defines what a path names; None if it is not this crate's."""
        for index, name in enumerate(path):
            if name in ("crate", "super", "self"):
                module = {"crate": (), "super": module[:-1], "self": module}[name]
            elif (*module, name) in sources:
                module = (*module, name)
            elif index > 0 and name in offered[module]:
                return home(module, offered[module][name] + path[index + 1 :])
            else:
                return module if index > 0 else None
        return module

    for module, paths in used.items():
        if module[-1:] != ("tests",):
            yield from ((module, at) for path in paths if (at := home(module, path)) is not None)


def test_the_python_package_has_no_circle():
    assert circles(python_imports(ROOT / "python/destrier")) == []


@pytest.mark.parametrize("crate", ["src", "cli/src", "python/src"])
def test_a_crate_has_no_circle(crate):
    assert circles(rust_imports(ROOT / crate)) == []


def written(directory, files):
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text)
    return directory


def test_a_circle_is_found_inside_a_function(tmp_path):
    files = {"a.py": "from top.b.c import C", "b/c.py": "def late():\n    from top import a"}
    assert circles(python_imports(written(tmp_path / "top", files))) == [": a uses b uses a"]


def test_a_circle_is_found_through_an_item_that_is_offered_again(tmp_path):
    files = {
        "top/mod.rs": "pub use self::{a::A, b::{B as Bee}};",
        "top/a.rs": "use super::Bee;",
        "top/b.rs": "struct B(crate::top::A);",
    }
    assert circles(rust_imports(written(tmp_path, files))) == ["top: a uses b uses a"]
