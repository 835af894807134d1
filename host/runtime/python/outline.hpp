// What a Python file declares and imports, found by reading it: the host never runs one.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace dagor::host {

struct Outline {
    /// It has a class with a base whose name starts with `Jugador`, or a derived class and a
    /// function `tira`. Only the worker can tell for sure.
    bool has_player = false;
    /// The first name of each module that it imports, anywhere: `a` for `import a.b`.
    std::set<std::string> imports;
};

/// `source` is UTF-8, and need not be valid Python.
Outline outline_of(std::string_view source);

} // namespace dagor::host
