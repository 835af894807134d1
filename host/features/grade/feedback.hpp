// What a student is told. It names no other student, and no flag. What a compiler, Python or the
// referee said is quoted as it is, in English.
#pragma once

#include "grade.hpp"

#include <cstddef>
#include <string>

namespace dagor::host {

/// How the submission did in one test, and the commands that play its losses again: the student's
/// own and, with `for_staff_too`, one that runs the kept copy on this machine.
std::string test_feedback(const Rubric& rubric, const Grade& grade, std::size_t index,
                          bool for_staff_too);

/// The grade, the most important thing to fix, and then every test. The lost games are beside it,
/// in the files `losses` + .jsonl and + .html.
std::string full_feedback(const Rubric& rubric, const Grade& grade, const std::string& losses,
                          bool for_staff_too);

/// A line that says what to do, for the commonest causes of a zero. It is empty for any other.
std::string advice_for_problem(const std::string& problem, bool in_spanish);

/// Why one file of several plays. Empty if there was only one.
std::string choice_in_words(const PlayerChoice& choice, bool in_spanish);

/// The SDK's warnings about its source, and then choice_in_words, each on a line. It may be empty.
std::string remarks_on(const Submission& submission, bool in_spanish);

} // namespace dagor::host
