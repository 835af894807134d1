// Those who take part in a tournament, and those who cannot.
#pragma once

#include "results.hpp"
#include "submissions/intake.hpp"

#include <span>
#include <string>
#include <vector>

namespace dagor::host {

struct Field {
    std::vector<Entry> entries;    ///< One for each submission, in the same order.
    std::vector<Entrant> entrants; ///< Those that play.
};

/// Throws a Refusal if fewer than two can play, or more than a tournament takes.
Field field_of(std::span<const Submission> submissions);

/// The names of the submissions that came of the first operand. If that is all who play, it is
/// just the first of them.
std::vector<std::string> usual_challengers(std::span<const Submission> submissions,
                                           const std::string& first_operand);

/// Makes the field a gauntlet's. Throws a Refusal for an unknown name, or if nobody would meet.
void name_challengers(Field& field, std::span<const std::string> names);

} // namespace dagor::host
