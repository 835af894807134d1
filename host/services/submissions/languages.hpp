// The languages of players by lines: how each is known, built and run. They are data, in
// share/dagor/languages/languages.toml and in the file that DAGOR_LANGUAGES names.
#pragma once

#include "lines/launch.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

/// docs/students/languages.md explains each key.
struct Language {
    std::string name;
    std::vector<std::string> endings;      ///< In lower case, with the dot.
    std::vector<std::string> interpreters; ///< As a script's `#!` line may name them.
    std::vector<std::string> entry_signs;
    std::vector<std::string> tool;
    std::string install;
    std::vector<std::string> readable;
    std::vector<std::string> build;
    ProgramLaunch launch;
    std::string trial;
    std::string folder; ///< That of the file that defines it.
};

/// Read once. Throws a StaffError that names the line of a mistake.
const std::vector<Language>& languages();

/// Null if there is none.
const Language* language_named(std::string_view name);
const Language* language_with_ending(std::string_view ending);

} // namespace dagor::host
