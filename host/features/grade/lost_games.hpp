// The losses that a student's feedback speaks of, as they were played.
#pragma once

#include "grade.hpp"

#include <string>

namespace dagor::host {

/// A line for each game, as `replay` reads them.
std::string lost_games(const Grade& grade);

/// The same games, as a page to step through.
std::string lost_games_page(const Rubric& rubric, const Grade& grade);

} // namespace dagor::host
