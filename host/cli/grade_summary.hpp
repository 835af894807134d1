// What `grade` prints at its end.
#pragma once

#include "console.hpp"
#include "grade/gradebook.hpp"

namespace dagor::host {

void print_grades(const Gradebook& book, const Console& console);

/// Who could not play, and who was flagged.
void print_notes(const Gradebook& book, const Console& console);

/// An opponent that faults makes its test easier than staff meant it to be.
void warn_of_opponents(const Gradebook& book);

} // namespace dagor::host
