// What the operands of a command stand for.
#pragma once

#include "submissions/intake.hpp"
#include "submissions/names.hpp"
#include "submissions/survey.hpp"

#include <optional>
#include <vector>

namespace dagor::host {

struct Candidate {
    NameClaim claim;
    HandIn hand_in;
    Assignments settings;
    std::optional<CatalogEntry> shipped; ///< If this is set, nothing was handed in.
};

/// Reads names, and no file's content. Throws a Refusal for an operand that stands for nothing.
std::vector<Candidate> find_candidates(const IntakeRequest& request, const Catalog& catalog);

} // namespace dagor::host
