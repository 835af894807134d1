#include "report_page.hpp"

#include "base/json.hpp"
#include "exports.hpp"
#include "pages/page.hpp"
#include "pages/replay_bundle.hpp"
#include "ratings/joint_fit.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// Fills a bundle with a tournament's games.
class ReplaySelector {
public:
    ReplaySelector(const Standings& standings, const TournamentStore& store,
                   const ReplayRules& rules, const ReplayChoice& choice)
        : standings_(standings), store_(store), cache_(rules), choice_(choice),
          places_(standings.rows.size()) {
        for (unsigned place = 0; place < places_.size(); ++place) {
            places_[standings.rows[place].player] = place;
        }
    }

    void take_faults() {
        for (const Standing& row : standings_.rows) {
            for (const auto& [reason, faults] : standings_.results.faults[row.player]) {
                take(faults.first.first, faults.first.second);
            }
        }
    }

    void take_pairs() {
        std::vector<Encounter> open = nearest_first();
        std::map<Encounter, std::vector<StoredGame>> games;
        for (std::size_t taken = 0; !open.empty() && !is_full(); taken += 2) {
            for (auto encounter = open.begin(); encounter != open.end() && !is_full();
                 ++encounter) {
                std::vector<StoredGame>& played = games[*encounter];
                if (taken == 0) {
                    played = store_.games_of(named(*encounter, standings_.results));
                }
                for (std::size_t at = taken; at < std::min(taken + 2, played.size()); ++at) {
                    take(*encounter, static_cast<unsigned>(played[at].number));
                }
            }
            std::erase_if(open, [&](Encounter one) { return games[one].size() <= taken + 2; });
        }
    }

    const ReplayBundle& bundle() const { return bundle_; }

    /// For each game in the bundle: its two players' places.
    const std::vector<std::array<unsigned, 2>>& index() const { return index_; }

    /// For each encounter, five numbers: its two players' places, and the first one's wins, draws
    /// and losses.
    std::vector<std::uint64_t> scores() const {
        std::vector<std::uint64_t> flat;
        for (const auto& [encounter, score] : standings_.results.scores) {
            flat.insert(flat.end(), {places_[encounter.first], places_[encounter.second],
                                     score.wins, score.draws, score.losses});
        }
        return flat;
    }

private:
    bool is_full() const {
        return choice_.most ? bundle_.games() >= *choice_.most
                            : bundle_.positions() >= ReplayChoice::usual_positions;
    }

    bool is_wanted(const Encounter& encounter) const {
        return !choice_.player || choice_.player == standings_.name(encounter.first) ||
               choice_.player == standings_.name(encounter.second);
    }

    /// In a knockout the late rounds come first.
    std::vector<Encounter> nearest_first() const {
        std::vector<Encounter> encounters;
        for (const auto& [encounter, score] : standings_.results.scores) {
            if (is_wanted(encounter)) {
                encounters.push_back(encounter);
            }
        }
        const bool is_knockout = standings_.plan.format == Format::Knockout;
        std::ranges::stable_sort(encounters, {}, [&](const Encounter& encounter) {
            const auto [high, low] =
                std::minmax(places_[encounter.first], places_[encounter.second]);
            return std::array{is_knockout ? ~encounter.round : 0, low - high, high};
        });
        return encounters;
    }

    void take(const Encounter& encounter, unsigned number) {
        if (is_full() || !is_wanted(encounter) || !taken_.emplace(encounter, number).second) {
            return;
        }
        const GameName name{number + 1,
                            has_rounds(standings_.plan.format) ? encounter.round + 1 : 0};
        const std::string line = store_.record_of(named(encounter, standings_.results), number);
        const Replay replay = cache_.replay(parse_record(line));
        const std::optional<Seat> loser = loser_of(replay);
        const bool is_loss =
            loser && (!choice_.player || choice_.player == replay.record.players[*loser].name);
        bundle_.add(replay,
                    {.name = name, .review = is_loss ? reviewer_.review(replay) : std::nullopt});
        index_.push_back({places_[encounter.first], places_[encounter.second]});
    }

    const Standings& standings_;
    const TournamentStore& store_;
    GameCache cache_;
    const ReplayChoice& choice_;
    std::vector<unsigned> places_; ///< In the standings, by player.
    std::set<std::pair<Encounter, unsigned>> taken_;
    Reviewer reviewer_{ReviewLimits::brief(usual_analysis_nodes)};
    ReplayBundle bundle_;
    std::vector<std::array<unsigned, 2>> index_;
};

} // namespace

ReportPage report_page(const Standings& standings, const TournamentStore& store,
                       const ReplayRules& rules, const ReplayChoice& choice) {
    ReplaySelector selector(standings, store, rules, choice);
    selector.take_faults();
    selector.take_pairs();

    Json results = standings_json(standings);
    std::vector<std::optional<Rating>> ratings; // One without an error rules out no rank.
    ratings.reserve(standings.rows.size());
    for (const Standing& row : standings.rows) {
        ratings.push_back(row.error ? row.rating : std::nullopt);
    }
    for (std::size_t place = 0; place < ratings.size(); ++place) {
        results["standings"][place]["ranks"] = open_ranks(ratings[place], ratings);
    }
    // A reason may quote a submission's source, or name the staff's folders.
    for (Json& entry : results["excluded"]) {
        entry.erase("reason");
    }
    // It would tell the starts and the deals of any games that are still to come.
    results.erase("seed");
    if (standings.plan.format == Format::Adaptive) {
        results.erase("rounds"); // They are only batches of games.
    }
    const Json page{{"results", std::move(results)},
                    {"options", setting(standings.results.settings, "options")},
                    {"startsDecide", standings.starts_decide()},
                    {"onlyOf", or_null(choice.player)},
                    {"scores", selector.scores()},
                    {"index", selector.index()}};
    return {html_page("report", selector.bundle().json(page)), selector.bundle().games()};
}

} // namespace dagor::host
