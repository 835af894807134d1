// The file roster.csv, which has a row for each student.
#pragma once

#include "submissions/platform.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace dagor::host {

struct ListedTeam {
    static constexpr std::size_t max_count = 2000;
    static constexpr std::size_t longest_name = 200; ///< In bytes.

    std::string name;  ///< Printable, and as its first row spells it.
    unsigned line = 0; ///< Of that row.
    std::vector<Student> members;
};

/// Throws a Refusal that names the file and the line.
std::vector<ListedTeam> read_class_list(const fs::path& file);

/// What makes two spellings the name of one team.
std::string key_of_team(const std::string& name);

} // namespace dagor::host
