// Compares the source of submissions with each other, and with earlier work.
#pragma once

#include "base/file_store.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

/// One submission's source files, in UTF-8.
struct SourceSet {
    std::string name;
    Files files;
};

struct SourcePair {
    const SourceSet* left = nullptr; ///< Always one of this class.
    const SourceSet* right = nullptr;
    /// The share of the smaller one's own code that the other has too.
    double overlap = 0;
    /// For each of the two, by file: the lines that match, from 0.
    std::array<std::map<std::string, std::set<std::uint32_t>>, 2> lines;
};

/// A pair that overlaps this much is flagged.
inline constexpr double flagged_overlap = 0.5;

/// Up to 100 pairs that overlap by a fifth or more, the most first, and then each flagged pair
/// that has a submission not listed yet. Code does not count if it is in `given`, or if most of the
/// class has it. Earlier work is not compared with itself.
std::vector<SourcePair> similar_pairs(std::span<const SourceSet> current,
                                      std::span<const SourceSet> earlier, const Files& given);

/// The source files in a folder, at any depth, and the templates of source files.
Files source_files_in(const fs::path& folder);

/// A page with the two sides of each pair side by side.
std::string copies_page(std::span<const SourcePair> pairs);

} // namespace dagor::host
