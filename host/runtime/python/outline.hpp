// What a Python file declares and imports, as Python's own parser finds it, confined. The
// file is not run.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace dagor::host {

struct Outline {
    /// It has a class that derives from dagor.Player or from a base whose name starts with
    /// `Jugador`, or a derived class and a function `tira`. Only the worker can tell for sure.
    bool has_player = false;
    /// The first name of each module that it imports, anywhere: `a` for `import a.b`.
    std::set<std::string> imports;
    std::set<std::string> derived_classes;
    std::set<std::string> bases; ///< Of those, without their modules.
    /// It is a copy of Dagor itself, under whatever name. It then has no player.
    bool is_framework = false;
};

/// Whether it has the words that a player needs. Without them, Python need not be asked.
bool may_hold_player(std::string_view source);

/// Whether this is a copy of the Python framework.
bool is_framework(std::string_view source);

/// `source` is UTF-8. If it is not valid Python it imports nothing, and has a player if it may:
/// then its author is shown the syntax error. Throws a MachineError if Python cannot be run.
Outline outline_of(std::string_view source);

} // namespace dagor::host
