// The person at the other end: their terminal, their keyboard and their Ctrl-C.
#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>

namespace dagor::host::os {

/// The program's first call. From then on Ctrl-C, a request to end and a closed terminal only set
/// interrupted(), and a closed pipe is an error from a write. A second Ctrl-C ends the program, and
/// so does the first, with status 130, while no Interruptible lives.
void prepare_program();

/// While one lives, the work under way looks at interrupted() and winds up by itself.
class Interruptible {
public:
    Interruptible();
    Interruptible(const Interruptible&) = delete;
    Interruptible& operator=(const Interruptible&) = delete;
    ~Interruptible();
};

bool interrupted();

/// It grows when this process has been stopped, as by Ctrl-Z, and has gone on.
std::uint64_t count_suspensions();

bool is_terminal(std::FILE* stream);

/// The columns of the terminal behind a stream, or 80.
int terminal_width(std::FILE* stream);

/// A line from the standard input, without its end, and cut to 4,096 bytes. Nothing at the end of
/// the input, or once interrupted.
std::optional<std::string> read_line();

/// A stream to the standard output, which from now on is the only one: what else in this process
/// prints there, such as a plugin, goes to the standard error.
std::FILE* claim_standard_output();

} // namespace dagor::host::os
