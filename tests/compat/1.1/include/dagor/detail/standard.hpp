// Gives one error for an older C++, in place of hundreds.
#pragma once

#ifndef __cpp_concepts
// A missing file stops the compiler, which #error does not.
#include <Dagor needs C++20. Add -std=c++20 to the command>
#endif
