// Changes to the machine that a program under test finds itself on, for Launch::prepare.
#pragma once

namespace dagor::test {

/// The kernel seems to have no Landlock, as in some containers.
void without_landlock();

/// The kernel offers Landlock, and then refuses to enforce it.
void with_failing_landlock();

/// Everything shares one core.
void keep_to_one_core();

/// /proc hides other users' processes, and those that are not dumpable. It needs root.
void with_hidden_processes();

/// The status of a program whose change could not be made.
inline constexpr int not_prepared = 125;

} // namespace dagor::test
