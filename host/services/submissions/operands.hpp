// What the operands of a command stand for.
#pragma once

#include "submissions/intake.hpp"
#include "submissions/names.hpp"
#include "submissions/survey.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace dagor::host {

/// One submission, or one shipped player.
struct Operand {
    NameClaim claim;
    HandIn hand_in;
    Assignments settings;
    std::optional<CatalogEntry> shipped; ///< If this is set, nothing was handed in.
};

/// A file that the user names. A link is followed, unlike one that a student hands in.
HandIn named_file(const fs::path& file);

/// Unpacks a platform's zip. Throws a Refusal for an operand that stands for nothing.
std::vector<Operand> read_operands(const IntakeRequest& request, const Catalog& catalog,
                                   const Limits& limits);

} // namespace dagor::host
