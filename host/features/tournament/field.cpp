#include "field.hpp"

#include "base/text.hpp"
#include "plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <span>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

bool lies_within(const fs::path& path, const fs::path& outer) {
    std::error_code error;
    const fs::path relative =
        fs::absolute(path, error)
            .lexically_normal()
            .lexically_relative(fs::absolute(outer, error).lexically_normal());
    return !relative.empty() && *relative.begin() != "..";
}

} // namespace

Field field_of(std::span<const Submission> submissions) {
    Field field;
    std::string problems;
    for (const Submission& submission : submissions) {
        Entry& entry = field.entries.emplace_back(
            Entry{.name = submission.name, .hash = submission.hash, .problem = submission.problem});
        if (submission.entrant) {
            entry.parameters = format_assignments(submission.entrant->settings);
            field.entrants.push_back(*submission.entrant);
        } else {
            problems += fmt::format("\n  {}: {}", entry.name, split(entry.problem, '\n').front());
        }
    }
    if (field.entrants.size() < 2 || field.entrants.size() > Plan::max_players) {
        throw Refusal(fmt::format("a tournament takes from 2 to {} players, and has {}{}{}",
                                  Plan::max_players, field.entrants.size(),
                                  problems.empty() ? "" : "; these cannot play:", problems));
    }
    return field;
}

std::vector<std::string> usual_challengers(std::span<const Submission> submissions,
                                           const std::string& first_operand) {
    const fs::path folder = path_of(first_operand);
    std::error_code error;
    const auto is_inside = [&](const Submission& one) { return lies_within(one.source, folder); };
    const bool several = fs::is_directory(folder, error) &&
                         std::ranges::any_of(submissions, [&](const Submission& submission) {
                             return submission.entrant && !is_inside(submission);
                         });
    std::vector<std::string> names{submissions.front().name};
    for (const Submission& submission : submissions.subspan(1)) {
        if (several && is_inside(submission)) {
            names.push_back(submission.name);
        }
    }
    return names;
}

void name_challengers(Field& field, std::span<const std::string> names) {
    std::vector<std::string> known;
    std::ranges::transform(field.entries, std::back_inserter(known), &Entry::name);
    std::size_t playing = 0;
    for (const std::string& name : names) {
        const auto entry = std::ranges::find_if(
            field.entries, [&](const Entry& one) { return same_name(one.name, name); });
        if (entry == field.entries.end()) {
            throw Refusal("--challenger: there is no player " + in_quotes(name) + "; " +
                          suggest(name, known));
        }
        playing += !std::exchange(entry->challenger, true) && entry->plays() ? 1 : 0;
    }
    if (playing == 0 || playing == field.entrants.size()) {
        throw Refusal(fmt::format("a gauntlet needs a challenger and an opponent that can both "
                                  "play, and has {} and {}; see --challenger",
                                  playing, field.entrants.size() - playing));
    }
}

} // namespace dagor::host
