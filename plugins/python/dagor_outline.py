"""Says what a Python file declares and imports, without running it. The host runs this confined.

It prints four lines: `player`, `module` or `framework`; the classes that have a base; those bases;
and the first name of each module that the file imports. For a file that is not valid Python it
prints just `invalid`.
"""

import ast
import sys


def bases_in(nodes: list[ast.AST]) -> set[str]:
    real_names = {node.asname: node.name for node in nodes if isinstance(node, ast.alias)}
    names = [
        str(getattr(base, "id", "") or getattr(base, "attr", ""))
        for node in nodes
        if isinstance(node, ast.ClassDef)
        for base in node.bases
    ]
    return {real_names.get(name, name) for name in names}


def holds_player(nodes: list[ast.AST]) -> bool:
    bases = bases_in(nodes)
    has_tira = any(isinstance(node, ast.FunctionDef) and node.name == "tira" for node in nodes)
    derives = bool(bases - {"object", "ABC"})
    return any(base.startswith("Jugador") for base in bases) or (derives and has_tira)


def imports_in(nodes: list[ast.AST]) -> set[str]:
    modules = [name.name for node in nodes if isinstance(node, ast.Import) for name in node.names]
    modules += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module]
    return {module.partition(".")[0] for module in modules}


def outline(source: str) -> list[str]:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ["invalid"]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    kind = "player" if holds_player(nodes) else "module"
    if {"Juego", "Jugador"} <= {node.name for node in classes}:
        kind = "framework"
    derived = [node.name for node in classes if node.bases]
    return [kind, *(" ".join(names) for names in (derived, bases_in(nodes), imports_in(nodes)))]


if __name__ == "__main__":
    with open(sys.argv[1], "rb") as file:
        lines = outline(file.read().decode())
    sys.stdout.buffer.write("\n".join(lines).encode())
