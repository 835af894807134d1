#include "match/recording.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace dagor::host {

Record record_from(const ConfiguredGame& game, const Referee& referee) {
    const AnyGame& rules = game.rules();
    AnyState state = referee.start_state();
    Record record{.game = game.name(),
                  .rules_version = rules.table().rules_version,
                  .options = game.options(),
                  .start = rules.format_state(state),
                  .move_limit = referee.rulings().move_limit,
                  .outcome = referee.outcome(),
                  .reason = referee.reason()};
    for (const Move move : referee.history()) {
        record.moves.push_back(rules.format_move(state, move));
        rules.apply(state, move);
    }
    return record;
}

std::optional<SearchReport> report_of(const Choice& choice) {
    if (!choice.reported) {
        return std::nullopt;
    }
    // JSON has no infinity, and no NaN.
    const dagor_report& report = choice.report;
    return SearchReport{report.depth, report.nodes,
                        std::isnan(report.score) ? 0 : std::clamp(report.score, -1e300, 1e300),
                        (report.flags & DAGOR_REPORT_EXACT) != 0};
}

} // namespace dagor::host
