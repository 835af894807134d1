// Finds submissions that are alike. It proves nothing: it tells a person where to look.
#pragma once

#include "copies.hpp"
#include "grade.hpp"

#include <set>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

/// One flag for each set of submissions that have a file of code in common, unless all are earlier.
std::vector<Flag> flag_identical_files(std::span<const Grade> grades,
                                       std::span<const Submission> earlier,
                                       const std::set<std::string>& handed_out);

/// One flag for each pair that overlaps much, unless it has identical files already.
std::vector<Flag> flag_similar_source(std::span<const SourcePair> pairs,
                                      std::span<const Flag> identical);

/// Two players are linked if they agree on at least 90% of at least 20 probes, and differ less than
/// a quarter as often as either usually does from the others. Strong players agree on much, and the
/// second rule keeps a strong class from being flagged for that. There is one flag for each set of
/// linked players. `chance` is how often two random players would agree.
std::vector<Flag> flag_same_moves(std::span<const Grade> grades, double chance);

} // namespace dagor::host
