"""Prints the public names of the `dagor` package as JSON, with each parameter's place."""

import inspect
import json

import dagor
from dagor import learn

# Only the package makes these, so their constructors are not promised.
HANDED_OUT = {"Drawing", "Game", "MatchResult", "Move", "PlayedGame", "Position", "Records"}


def describe(thing):
    if inspect.isclass(thing):
        names = {name for name in dir(thing) if not name.startswith("_")}
        names -= set(dir(BaseException)) if issubclass(thing, BaseException) else set()
        names |= {name for name in inspect.get_annotations(thing) if not name.startswith("_")}
        if inspect.isfunction(thing.__init__) and thing.__name__ not in HANDED_OUT:
            names.add("__init__")
        return {name: describe(getattr(thing, name, None)) for name in sorted(names)}
    if not inspect.isfunction(thing):
        return {}
    return {
        name: "keyword" if parameter.kind == parameter.KEYWORD_ONLY else place
        for place, (name, parameter) in enumerate(inspect.signature(thing).parameters.items())
    }


def ours(thing):
    return not inspect.ismodule(thing) and getattr(thing, "__module__", "dagor").startswith("dagor")


interface = {
    f"{module.__name__}.{name}": describe(getattr(module, name))
    for module in (dagor, learn)
    for name in dir(module)
    if not name.startswith("_") and name != "TYPE_CHECKING" and ours(getattr(module, name))
}
print(json.dumps(interface, indent=1))
