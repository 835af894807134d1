// What staff should know about a class as a whole.
#pragma once

#include "gradebook.hpp"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

std::vector<std::string> members_of(const Submission& submission);

/// Why a person should look at this row, apart from its flags.
std::vector<std::string> reasons_to_look(const Rubric& rubric, const Grade& grade);

/// The spread of the scores, the commonest faults, and the rows that need a look.
std::string class_summary(const Gradebook& book);

/// Who handed in nothing, and what could not be matched.
std::string matching_summary(const Matching& matching);

/// Who was found, which file will play and why, and each file that was passed over.
/// `notes` has more lines about some of them, by name.
std::string intake_report(std::span<const Submission> submissions,
                          std::span<const PassedOver> unclaimed,
                          const std::map<std::string, std::string>& notes, bool is_dry_run);

/// Whose grade it will be, how late it is, and what staff have changed; a line for each.
std::string standing_of(const Submission& submission, const Adjustment& adjustment,
                        const Matching* matching);

} // namespace dagor::host
