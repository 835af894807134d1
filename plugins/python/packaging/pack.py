"""Packs the dagor package without its native part.

Usage: pack.py PACKAGE VERSION OUTPUT...
An output whose name ends in .whl is a wheel, and one that ends in .py is the single file.
"""

import ast
import subprocess
import sys
import textwrap
from pathlib import Path
from tempfile import TemporaryDirectory

STAND_INS = {
    # In the native package this is a compiled module. It is added only here, so that a grader that
    # has lost that module stops, and does not time players on slower rules.
    "dagor/_rules.py": "from ._plain.tuples import *\n",
    # The bridge runs only in a worker. The modules beside it serve `python -m dagor` too.
    "dagor/_host/__init__.py": "",
    "dagor/learn/__init__.py": (
        "from .._plain import WHAT_TO_INSTALL\n\n"
        'raise ImportError(f"dagor.learn needs the native part. To get it, {WHAT_TO_INSTALL}.")\n'
    ),
}

METADATA = """\
Metadata-Version: 2.1
Name: dagor
Version: {version}
Summary: Write and test a player for Dagor's games, in plain Python
Requires-Python: >=3.10
"""
WHEEL = "Wheel-Version: 1.0\nGenerator: dagor\nRoot-Is-Purelib: true\nTag: py3-none-any\n"

Definition = ast.ClassDef | ast.FunctionDef


def read_sources(package: Path) -> dict[str, str]:
    """Each module's text, by its path in a wheel."""
    sources = {
        f"dagor/{path.relative_to(package).as_posix()}": path.read_text(encoding="utf-8")
        for path in sorted(package.rglob("*.py"))
        if not path.is_relative_to(package / "learn")
    }
    return {**sources, **STAND_INS}


def write_wheel(path: Path, sources: dict[str, str], version: str) -> None:
    files = {
        **sources,
        "dagor/py.typed": "",
        f"dagor-{version}.dist-info/METADATA": METADATA.format(version=version),
        f"dagor-{version}.dist-info/WHEEL": WHEEL,
    }
    with TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text, encoding="utf-8")
        command = [sys.executable, "-I", "-m", "wheel", "pack", folder, "-d", str(path.parent)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def declaration_of(node: Definition) -> Definition:
    """Takes the code out of a class or a function, and leaves its signatures and docstrings."""
    body = node.body[:1] if ast.get_docstring(node) else []
    for member in node.body if isinstance(node, ast.ClassDef) else []:
        if isinstance(member, ast.FunctionDef):
            if not member.name.startswith("_") or member.name.endswith("__"):
                body.append(declaration_of(member))
        elif isinstance(member, ast.AnnAssign):
            body.append(member)
    node.body = body or [ast.Pass()]
    return node


def declarations(sources: dict[str, str]) -> str:
    """The package's public classes and functions, each after the classes that it derives from."""
    definitions = {
        node.name: node
        for path, text in sources.items()
        if path.count("/") == 1
        for node in ast.parse(text).body
        if isinstance(node, ast.ClassDef | ast.FunctionDef)
    }
    texts: list[str] = []

    def declare(name: str) -> None:
        if (node := definitions.pop(name, None)) is not None:
            for base in getattr(node, "bases", []):
                declare(ast.unparse(base))
            texts.append(ast.unparse(declaration_of(node)))

    for node in ast.walk(ast.parse(sources["dagor/__init__.py"])):
        if isinstance(node, ast.alias):
            declare(node.name)
    return "\n\n".join(texts)


def quoted(text: str) -> str:
    """As a literal that reads as the text itself, where it can."""
    return f"r'''{text}'''" if "'''" not in text and text.endswith("\n") else repr(text)


def write_single_file(path: Path, sources: dict[str, str]) -> None:
    text = Path(__file__).with_name("single_file.py").read_text(encoding="utf-8")
    head, rest = text.split("    pass  # DECLARATIONS")
    middle, tail = rest.split("{}  # SOURCES")
    table = "".join(f"\n{name!r}: {quoted(source)},\n" for name, source in sources.items())
    declared = textwrap.indent(declarations(sources), "    ")
    path.write_text(f"{head}{declared}{middle}{{{table}}}{tail}", encoding="utf-8")


def main(package: str, version: str, *outputs: str) -> None:
    sources = read_sources(Path(package))
    for output in map(Path, outputs):
        output.parent.mkdir(parents=True, exist_ok=True)
        if output.suffix == ".whl":
            write_wheel(output, sources, version)
        else:
            write_single_file(output, sources)


if __name__ == "__main__":
    main(*sys.argv[1:])
