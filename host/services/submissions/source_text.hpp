// What can be told from C or C++ source without compiling it. Comments are ignored.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

/// The source as a compiler can read it: UTF-16 becomes UTF-8, a byte order mark is dropped, and
/// all else stays as it is.
std::string compilable(std::string_view bytes);

/// Whether it has DAGOR_PLAYER, or the entry function that a player in C writes out.
bool defines_player(std::string_view bytes);

bool defines_main(std::string_view bytes);

/// What an `#include` line has between its quotes or its angle brackets. Empty for another line.
std::string_view included_in(std::string_view line);

/// The files that it includes, as it writes them; and the same without their folders.
std::vector<std::string> included_paths(std::string_view bytes);
std::vector<std::string> included_names(std::string_view bytes);

/// A game's member `layout`, set to a string literal.
struct LayoutDeclaration {
    std::string layout;
    std::string class_name; ///< Of the class that holds it, with its namespaces.
};

std::vector<LayoutDeclaration> layouts_in(std::string_view bytes);

} // namespace dagor::host
