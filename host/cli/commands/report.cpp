#include "commands.hpp"
#include "reporting.hpp"

namespace dagor::host {
namespace {

Exit run_report(const Arguments& arguments, const Console& console) {
    check_exports(arguments);
    report(TournamentStore(read_store_path(arguments), Database::Mode::Existing), arguments,
           console);
    return Exit::Done;
}

} // namespace

Command report_command() {
    return {
        .name = "report",
        .summary = "Print or export a tournament's standings, even while it runs",
        .usage = "--db FILE [OPTION]...",
        .options = options_of(
            {{{"db", "FILE", "The tournament's file"}, replayed_game_option()}, report_options()}),
        .examples = {"report --db class.db", "report --db class.db --csv standings.csv",
                     "report --db class.db --html class.html",
                     "report --db class.db --records ana.jsonl --player ana"},
        .run = run_report,
    };
}

} // namespace dagor::host
