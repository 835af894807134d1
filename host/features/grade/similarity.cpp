#include "similarity.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

constexpr std::size_t fewest_probes = 20;
constexpr double least_agreement = 0.9;

/// Many a first attempt does, without any copying.
bool takes_first_moves(const Answers& answers) {
    return 10 * std::ranges::count(answers, 1) >=
           9 * (std::ssize(answers) - std::ranges::count(answers, no_answer));
}

/// Over the probes that both answered. Nothing if those are too few.
std::optional<double> agreement_of(const Answers& left, const Answers& right) {
    std::size_t both = 0;
    std::size_t same = 0;
    for (std::size_t probe = 0; probe < std::min(left.size(), right.size()); ++probe) {
        if (left[probe] != no_answer && right[probe] != no_answer) {
            ++both;
            same += left[probe] == right[probe] ? 1 : 0;
        }
    }
    return both >= fewest_probes
               ? std::optional(static_cast<double>(same) / static_cast<double>(both))
               : std::nullopt;
}

/// A player's median agreement with the others. Chance counts as one of them and the lower median
/// is taken, so that in a small class a copy does not set the standard that it is judged by.
double usual_agreement(std::span<const Grade> grades, const Grade& own, double chance) {
    std::vector<double> shares{chance};
    for (const Grade& other : grades) {
        if (const auto share = agreement_of(own.answers, other.answers); share && &other != &own) {
            shares.push_back(*share);
        }
    }
    std::ranges::sort(shares);
    return shares[(shares.size() - 1) / 2];
}

/// Players that are linked to each other, directly or not.
struct Circle {
    std::vector<std::size_t> members;
    double agreement = 1; ///< Of its weakest link.
    double usual = 0;     ///< The highest of its members'.
};

Circle circle_from(std::size_t first, std::span<const Grade> grades, std::span<const double> usual,
                   std::vector<bool>& placed) {
    Circle circle{{first}};
    placed[first] = true;
    for (std::size_t next = 0; next < circle.members.size(); ++next) {
        const std::size_t one = circle.members[next];
        for (std::size_t two = 0; two < grades.size(); ++two) {
            const double share = agreement_of(grades[one].answers, grades[two].answers).value_or(0);
            const double bar = std::max(usual[one], usual[two]);
            if (!placed[two] && share >= least_agreement && 1 - share < (1 - bar) / 4 &&
                !takes_first_moves(grades[two].answers)) {
                placed[two] = true;
                circle.members.push_back(two);
                circle.agreement = std::min(circle.agreement, share);
                circle.usual = std::max(circle.usual, bar);
            }
        }
    }
    std::ranges::sort(circle.members);
    return circle;
}

} // namespace

std::vector<Flag> flag_identical_files(std::span<const Grade> grades,
                                       std::span<const Submission> earlier,
                                       const std::set<std::string>& handed_out) {
    std::map<std::string, std::vector<const Submission*>> holders;
    for (const Grade& grade : grades) {
        for (const auto& [fingerprint, file] : grade.submission->code) {
            holders[fingerprint].push_back(grade.submission);
        }
    }
    for (const Submission& submission : earlier) {
        for (const auto& [fingerprint, file] : submission.code) {
            if (const auto found = holders.find(fingerprint); found != holders.end()) {
                found->second.push_back(&submission);
            }
        }
    }
    std::map<std::vector<std::string>, std::set<std::string>> files_by_names;
    for (const auto& [fingerprint, submissions] : holders) {
        if (submissions.size() > 1 && !handed_out.contains(fingerprint)) {
            std::vector<std::string> names;
            std::ranges::transform(submissions, std::back_inserter(names), &Submission::name);
            for (const Submission* submission : submissions) {
                files_by_names[names].insert(printable_line(submission->code.at(fingerprint)));
            }
        }
    }
    std::vector<Flag> flags;
    flags.reserve(files_by_names.size());
    for (const auto& [names, files] : files_by_names) {
        const std::vector<std::string> listed(files.begin(), files.end());
        flags.push_back({"identical files", names, join(listed, ", ")});
    }
    return flags;
}

std::vector<Flag> flag_similar_source(std::span<const SourcePair> pairs,
                                      std::span<const Flag> identical) {
    std::vector<Flag> flags;
    for (const SourcePair& pair : pairs) {
        const std::vector<std::string> names{pair.left->name, pair.right->name};
        const auto has_both = [&](const Flag& flag) {
            return std::ranges::count(flag.names, names[0]) > 0 &&
                   std::ranges::count(flag.names, names[1]) > 0;
        };
        if (pair.overlap >= flagged_overlap && std::ranges::none_of(identical, has_both)) {
            flags.push_back(
                {"similar source", names,
                 fmt::format("they share {:.0f}% of their own code", 100 * pair.overlap)});
        }
    }
    return flags;
}

std::vector<Flag> flag_same_moves(std::span<const Grade> grades, double chance) {
    std::vector<double> usual;
    for (const Grade& grade : grades) {
        usual.push_back(usual_agreement(grades, grade, chance));
    }
    std::vector<Flag> flags;
    std::vector<bool> placed;
    for (const Grade& grade : grades) { // Unchanged starters agree without any copying.
        placed.push_back(grade.submission->choice.is_handed_out);
    }
    for (std::size_t first = 0; first < grades.size(); ++first) {
        const Circle circle = placed[first] ? Circle() : circle_from(first, grades, usual, placed);
        if (circle.members.size() > 1) {
            Flag& flag = flags.emplace_back(Flag{"same moves"});
            for (const std::size_t member : circle.members) {
                flag.names.push_back(grades[member].submission->name);
            }
            flag.evidence = fmt::format(
                "they agree in {:.0f}% of {} positions, and with others in {:.0f}%",
                100 * circle.agreement, grades[first].answers.size(), 100 * circle.usual);
        }
    }
    return flags;
}

} // namespace dagor::host
