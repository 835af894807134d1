#include "commands.hpp"
#include "reporting.hpp"
#include "tournament/enrolment.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <string>
#include <system_error>
#include <vector>

namespace dagor::host {
namespace {

Exit run_merge(const Arguments& arguments, const Console& console) {
    check_exports(arguments);
    const fs::path path = read_store_path(arguments);
    std::vector<fs::path> shards;
    for (const std::string& operand : arguments.operands()) {
        // `merge --db all.db *.db` names the output too, the second time.
        if (std::error_code error; !fs::equivalent(path_of(operand), path, error)) {
            const TournamentStore refuses_before_any_output(path_of(operand),
                                                            Database::Mode::Existing);
            shards.push_back(path_of(operand));
        }
    }
    TournamentStore store(path, Database::Mode::Create);
    if (const std::uint64_t conflicts = merge(store, shards); conflicts > 0) {
        warn(fmt::format("{} had two results, as can happen with players that watch the clock; "
                         "the result that came first is kept",
                         count_of(conflicts, "game")));
    }
    report(store, arguments, console);
    return Exit::Done;
}

} // namespace

Command merge_command() {
    return {
        .name = "merge",
        .summary = "Join the shards of a tournament",
        .usage = "--db FILE SHARD... [OPTION]...",
        .min_operands = 1,
        .max_operands = std::numeric_limits<std::size_t>::max(),
        .options = options_of(
            {{{"db", "FILE", "The file to make, or to add the games to"}, replayed_game_option()},
             report_options()}),
        .examples = {"merge --db class.db shard-0.db shard-1.db shard-2.db"},
        .run = run_merge,
    };
}

} // namespace dagor::host
