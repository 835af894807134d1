#include "match_summary.hpp"

#include "base/json.hpp"
#include "commentary.hpp"
#include "plugin/installation.hpp"
#include "python/submission.hpp"
#include "ratings/elo.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

std::string faults_in_words(const PlayerTotals& totals) {
    std::vector<std::string> parts;
    parts.reserve(totals.faults.size());
    for (const auto& [reason, faults] : totals.faults) {
        parts.push_back(fmt::format("{} {}", faults.count, name_of(reason)));
    }
    return parts.empty() ? "0" : join(parts, ", ");
}

double mean_metric(const Tally& tally, int player, std::size_t metric) {
    return tally.player(player).metrics[metric] / static_cast<double>(tally.games());
}

std::string label_of(const Entrant& entrant) {
    const std::string settings = format_assignments(entrant.added_settings());
    return entrant.name + (settings.empty() || settings.size() > 32 ? "" : ":" + settings);
}

void print_totals(const MatchSummary& summary, const Console& console) {
    const Tally& tally = summary.tally;
    const std::vector<std::string> metrics = summary.spec.conditions.game.metric_names();
    std::vector<std::vector<std::string>> totals{
        {"player", "wins", "draws", "losses", "faults", "mean move", "slowest"}};
    std::vector<std::vector<std::string>> means{{"mean"}};
    means[0].insert(means[0].end(), metrics.begin(), metrics.end());
    for (const int player : {0, 1}) {
        const PlayerTotals& own = tally.player(player);
        const bool timed = !summary.spec.players[player].is_human() && own.timing.moves > 0;
        totals.push_back(
            {label_of(summary.spec.players[player]), std::to_string(tally.score(player).wins),
             std::to_string(tally.score().draws), std::to_string(tally.score(player).losses),
             faults_in_words(own), timed ? format_seconds(own.timing.mean()) : "-",
             timed ? format_seconds(own.timing.slowest) : "-"});
        means.push_back({summary.spec.players[player].name});
        for (std::size_t metric = 0; metric < metrics.size(); ++metric) {
            means.back().push_back(fmt::format("{:.2f}", mean_metric(tally, player, metric)));
        }
    }
    console.print("\n{}", format_table(totals, "lrrrrrr"));
    for (const int player : {0, 1}) {
        if (const double slept = tally.player(player).timing.slept; slept > 0) {
            console.print("{} also slept or waited for {}, which is not CPU time.\n",
                          summary.spec.players[player].name, format_seconds(slept));
        }
    }
    if (!metrics.empty()) {
        console.print("\n{}", format_table(means, "l" + std::string(metrics.size(), 'r')));
    }
}

/// No number of games makes a certainty.
std::string chance_in_words(double chance) {
    return chance > 0.999   ? "over 99.9%"
           : chance < 0.001 ? "under 0.1%"
                            : fmt::format("{:.1f}%", 100 * chance);
}

void print_elo(const Tally& tally, const Console& console) {
    const EloEstimate estimate = tally.elo();
    if (estimate.elo && estimate.superiority) {
        console.print("That is {:+.1f}{} Elo, and it is {} likely to be the stronger.\n",
                      *estimate.elo,
                      estimate.error ? fmt::format(" ± {:.1f}", *estimate.error) : "",
                      chance_in_words(*estimate.superiority));
    }
}

/// Where one seat always wins, the score alone would hide it.
void print_seats(const MatchSummary& summary, const Console& console) {
    const Tally& tally = summary.tally;
    const AnyGame& game = summary.spec.conditions.game.rules();
    if (tally.score_in(0, 0).games() > 0 && tally.score_in(0, 1).games() > 0) {
        console.print("By seat, it scores {:.1f}% as {} and {:.1f}% as {}.\n",
                      100 * tally.score_in(0, 0).share(), game.seat_name(0),
                      100 * tally.score_in(0, 1).share(), game.seat_name(1));
    }
}

void print_sprt(const MatchSummary& summary, const Console& console) {
    const Sprt& sprt = *summary.sprt;
    const std::string& name = summary.spec.players[0].name;
    const std::string& opponent = summary.spec.players[1].name;
    console.print("\nSPRT: the log-likelihood ratio is {:.2f}, with bounds of {:.2f} and {:.2f}.\n",
                  sprt.ratio(summary.tally.pairs()), sprt.lower_bound(), sprt.upper_bound());
    switch (verdict_of(sprt, summary.tally)) {
    case Sprt::Verdict::H1:
        console.print(Style::Good, "{} is {} {} (H1 accepted).\n", name,
                      sprt.elo0 == 0  ? "stronger than"
                      : sprt.elo0 > 0 ? fmt::format("more than {} Elo stronger than", sprt.elo0)
                                      : fmt::format("less than {} Elo weaker than", -sprt.elo0),
                      opponent);
        break;
    case Sprt::Verdict::H0:
        console.print(Style::Bad, "{} is not {} Elo stronger than {} (H0 accepted).\n", name,
                      sprt.elo1, opponent);
        break;
    default:
        console.print(Style::Strong, "There is no verdict yet.\n");
    }
}

Json sprt_json(const Sprt& sprt, const Tally& tally) {
    const Sprt::Verdict verdict = verdict_of(sprt, tally);
    return {{"elo0", sprt.elo0},
            {"elo1", sprt.elo1},
            {"llr", sprt.ratio(tally.pairs())},
            {"lower", sprt.lower_bound()},
            {"upper", sprt.upper_bound()},
            {"accepted", verdict == Sprt::Verdict::Open
                             ? Json()
                             : Json(verdict == Sprt::Verdict::H1 ? "H1" : "H0")}};
}

void print_verdict(const MatchSummary& summary, const Console& console) {
    const Tally& tally = summary.tally;
    if (const std::optional<int> loser = tally.forfeited_by()) {
        console.print(Style::Strong, "\n{} forfeits the match by its fault.\n",
                      summary.spec.players[*loser].name);
        return;
    }
    if (tally.games() < 2) {
        return;
    }
    console.print(Style::Strong, "\n{} scores {:.1f}%", summary.spec.players[0].name,
                  100 * *tally.share());
    if (const std::optional<Interval> interval = tally.interval()) {
        console.print(", with 95% confidence from {:.1f}% to {:.1f}%", 100 * interval->low,
                      100 * interval->high);
    }
    console.print(".\n");
    print_elo(tally, console);
    print_seats(summary, console);
    if (tally.every_pair_the_same()) {
        console.print(
            "Every pair was the same two games, so there is no interval. --random-plies 4 "
            "varies the starts.\n");
    }
}

void print_accuracy(const MatchSummary& summary, const Console& console) {
    const MatchAccuracy& accuracy = *summary.accuracy;
    console.print("\n");
    for (const int player : {0, 1}) {
        console.print("{} {}.\n", summary.spec.players[player].name,
                      accuracy_in_words(accuracy.players[player]));
    }
    if (accuracy.perfect_score) {
        console.print("In place of {}, perfect scores {:.1f}% on the same starts.\n",
                      summary.spec.players[0].name, 100 * *accuracy.perfect_score);
    }
    if (accuracy.unjudged > 0) {
        console.print("That leaves out {} that could not be solved.\n",
                      count_of(accuracy.unjudged, "game"));
    }
}

Json player_json(const MatchSummary& summary, int player) {
    const PlayerTotals& totals = summary.tally.player(player);
    Json json{{"name", summary.spec.players[player].name},
              {"wins", summary.tally.score(player).wins},
              {"faults", Json::object()},
              {"mean_move_seconds", totals.timing.mean()},
              {"slowest_move_seconds", totals.timing.slowest},
              {"slept_seconds", totals.timing.slept}};
    for (const Seat seat : {0, 1}) {
        const auto [wins, draws, losses] = summary.tally.score_in(player, seat);
        json["by_seat"].push_back({{"seat", summary.spec.conditions.game.rules().seat_name(seat)},
                                   {"wins", wins},
                                   {"draws", draws},
                                   {"losses", losses}});
    }
    for (const auto& [reason, faults] : totals.faults) {
        const std::string name(name_of(reason));
        json["faults"][name] = faults.count;
        json["first_faults"][name] = {{"game", faults.first_index + 1},
                                      {"message", faults.first_message}};
    }
    const std::vector<std::string> metrics = summary.spec.conditions.game.metric_names();
    for (std::size_t metric = 0; metric < totals.metrics.size(); ++metric) {
        json["metrics"][metrics[metric]] = mean_metric(summary.tally, player, metric);
    }
    if (summary.accuracy) {
        json["luck_free"] = accuracy_json(summary.accuracy->players[player]);
    }
    return json;
}

/// The script makes gdb show the player's own line when it stops.
std::string under_debugger(const std::string& command) {
    const fs::path script = Installation().starters().parent_path() / "gdb" / "player.py";
    return fmt::format("gdb -q -x {} -ex run --args {} --trust", shell_word(text_of(script)),
                       command);
}

} // namespace

Sprt::Verdict verdict_of(const Sprt& sprt, const Tally& tally) {
    return tally.interval() ? sprt.verdict(tally.pairs()) : Sprt::Verdict::Open;
}

void print_summary(const MatchSummary& summary, const Console& console) {
    const Tally& tally = summary.tally;
    const unsigned plies = summary.spec.conditions.random_plies;
    console.print("{}{}: {} and {} in {}, with --seed {}{}\n",
                  summary.finished ? "" : "Stopped early. ", summary.spec.conditions.game.title(),
                  count_of(tally.games(), "game"), count_of(tally.moves(), "move"),
                  format_seconds(summary.seconds), summary.spec.conditions.seed,
                  plies > 0 ? fmt::format(" and --random-plies {}", plies) : "");
    if (tally.games() > 0) {
        print_totals(summary, console);
        print_verdict(summary, console);
    }
    if (summary.accuracy && tally.games() > 0) {
        print_accuracy(summary, console);
    }
    if (summary.sprt) {
        print_sprt(summary, console);
    }
}

void print_faults(const MatchSummary& summary, bool already_shown, const Console& console) {
    for (const int player : {0, 1}) {
        const Entrant& entrant = summary.spec.players[player];
        for (const auto& [reason, faults] : summary.tally.player(player).faults) {
            console.print(Style::Bad, "\n{}: {} in {}", entrant.name, name_of(reason),
                          count_of(faults.count, "game"));
            console.print(".\n");
            if (!already_shown) {
                console.print("In game {}, it {}\n", faults.first_index + 1, faults.first_message);
            }
            const std::string command = command_for_game(summary.spec, faults.first_index);
            const bool debuggable = reason != Reason::IllegalMove && reason != Reason::Memory &&
                                    !entrant.plays_by_lines() && !is_python(entrant.file->path);
            if (!debuggable) {
                console.print("To play that game again:\n  {}\n", command);
            } else if (reason == Reason::Timeout) {
                console.print("To play that game again under a debugger, where Ctrl-C shows the "
                              "line that is running:\n  {}\n",
                              under_debugger(command));
            } else {
                console.print("To play that game again, under a debugger:\n  {}\n",
                              under_debugger(command));
            }
        }
    }
}

Json summary_json(const MatchSummary& summary) {
    const Tally& tally = summary.tally;
    const std::optional<Interval> interval = tally.interval();
    const EloEstimate estimate = tally.elo();
    Json json{{"game", summary.spec.conditions.game.name()},
              {"seed", std::to_string(summary.spec.conditions.seed)},
              {"games", tally.games()},
              {"draws", tally.score().draws},
              {"moves", tally.moves()},
              {"seconds", summary.seconds},
              {"players", Json::array({player_json(summary, 0), player_json(summary, 1)})},
              {"score", or_null(tally.share())},
              {"low", interval ? Json(interval->low) : Json()},
              {"high", interval ? Json(interval->high) : Json()},
              {"elo", or_null(estimate.elo)},
              {"elo_error", or_null(estimate.error)},
              {"superiority", or_null(estimate.superiority)},
              {"pairs", tally.pairs().counts},
              {"every_pair_the_same", tally.every_pair_the_same()},
              {"finished", summary.finished}};
    for (const auto& [key, value] : limits_in_force(summary.spec.conditions)) {
        json["limits"][key] = value;
    }
    if (const std::optional<int> loser = tally.forfeited_by()) {
        json["forfeited_by"] = summary.spec.players[*loser].name;
    }
    if (summary.accuracy) {
        json["perfect_score"] = or_null(summary.accuracy->perfect_score);
        json["unjudged"] = summary.accuracy->unjudged;
    }
    if (summary.sprt) {
        json["sprt"] = sprt_json(*summary.sprt, tally);
    }
    return json;
}

} // namespace dagor::host
