// The commands, each in a file of its own under commands/.
#pragma once

#include "command.hpp"

#include <vector>

namespace dagor::host {

Command match_command();
Command new_command();
Command check_command();
Command list_command();
Command show_command();
Command ask_command();
Command replay_command();
Command perft_command();
Command tournament_command();
Command report_command();
Command merge_command();
Command grade_command();
Command tune_command();
Command matchups_command();
Command solve_command();
Command analyze_command();
Command serve_command();
Command measure_command();
Command handout_command();
Command arena_command();
Command submit_command();

/// In the order of the help. The first is the default.
inline std::vector<Command> all_commands() {
    return {match_command(),    new_command(),     check_command(),   list_command(),
            show_command(),     ask_command(),     replay_command(),  analyze_command(),
            serve_command(),    solve_command(),   perft_command(),   tournament_command(),
            report_command(),   merge_command(),   grade_command(),   tune_command(),
            matchups_command(), measure_command(), handout_command(), arena_command(),
            submit_command()};
}

} // namespace dagor::host
