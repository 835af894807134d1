// What `grade` prints at its end.
#pragma once

#include "console.hpp"
#include "grade/gradebook.hpp"

namespace dagor::host {

void print_grades(const Gradebook& book, const Console& console);

/// Tells staff of each test whose opponent faulted, or whose games only repeated each other.
void warn_of_tests(const Gradebook& book);

} // namespace dagor::host
