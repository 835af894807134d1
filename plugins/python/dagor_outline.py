"""Says what a Python file declares and imports, without running it. The host runs this confined.

It prints four lines: `player`, `module` or `framework`; the classes that have a base; those bases;
and the first name of each module that the file imports. For a file that is not valid Python it
prints just `invalid`.
"""

import ast
import sys

GAMES = ("D10", "SuperGato", "Orugas", "CaballosBailadores")


def bases_in(nodes: list[ast.AST]) -> set[str]:
    real_names = {node.asname: node.name for node in nodes if isinstance(node, ast.alias)}
    names = [
        str(getattr(base, "id", "") or getattr(base, "attr", ""))
        for node in nodes
        if isinstance(node, ast.ClassDef)
        for base in node.bases
    ]
    return {real_names.get(name, name) for name in names}


def names_of_our_player(nodes: list[ast.AST]) -> set[str]:
    """How this file may write dagor.Player. Many programs have a Player of their own."""
    ours = ("Player", "RandomPlayer")
    names: set[str] = set()
    bound = {node.name for node in nodes if isinstance(node, ast.ClassDef)}
    for node in nodes:
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else []:
            name = alias.asname or alias.name
            bound.add(name)
            if "dagor" in alias.name.lower():
                names.update(f"{name}.{player}" for player in ours)
            elif "dagor" in str(getattr(node, "module", "")).lower() and alias.name in ours:
                names.add(name)
    # Its author has to be told about a missing import.
    if any(isinstance(node, ast.FunctionDef) and node.name == "choose" for node in nodes):
        names.update(set(ours) - bound)
    return names | {f"dagor.{player}" for player in ours}


def holds_player(nodes: list[ast.AST]) -> bool:
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    written = {ast.unparse(base) for node in classes for base in node.bases}
    if written & names_of_our_player(nodes):
        return True
    bases = bases_in(nodes)
    has_tira = any(isinstance(node, ast.FunctionDef) and node.name == "tira" for node in nodes)
    derives = bool(bases - {"object", "ABC"})
    return any(base.startswith("Jugador") for base in bases) or (derives and has_tira)


def is_framework(nodes: list[ast.AST]) -> bool:
    """A copy of Dagor in one file, or a module from a copy of our package.

    The names Juego and Jugador are not enough: a student may have classes with those names too.
    """
    classes = {node.name for node in nodes if isinstance(node, ast.ClassDef)}
    relative = {node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.level}
    if {"Juego", "Jugador"} <= classes:
        return "_match" in relative or any(f"Jugador{game}" in classes for game in GAMES)
    has_game = any({f"Juego{game}", f"Jugador{game}"} <= classes for game in GAMES)
    return has_game and "_base" in relative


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
    if is_framework(nodes):
        kind = "framework"
    derived = [node.name for node in classes if node.bases]
    return [kind, *(" ".join(names) for names in (derived, bases_in(nodes), imports_in(nodes)))]


if __name__ == "__main__":
    with open(sys.argv[1], "rb") as file:
        lines = outline(file.read().decode())
    sys.stdout.buffer.write("\n".join(lines).encode())
