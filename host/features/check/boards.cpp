#include "boards.hpp"

#include "base/stopwatch.hpp"
#include "conformance/conformance.hpp"
#include "submissions/intake.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

Board board_for(const BoardsRequest& request, const Catalog& catalog, const GamePlugin& plugin) {
    Conditions conditions = request.conditions({plugin, request.options});
    const Admission admission{conditions.limits};
    std::array entrants{load_player(request.player, catalog, conditions.game, admission,
                                    {.time = conditions.time, .chooses_class = true}),
                        admit(PlayerSpec{"random"}, catalog, conditions.game, admission)};
    return {std::move(conditions), std::move(entrants)};
}

std::vector<Board> one_board_for_each_game(const BoardsRequest& request, const Catalog& catalog) {
    std::vector<Board> boards;
    std::optional<Refusal> refusal;
    const Stopwatch stopwatch;
    for (const CatalogEntry& entry : catalog.entries(PluginKind::Game)) {
        try {
            if (entry.shipped) {
                boards.push_back(board_for(request, catalog, load_game(entry)));
            }
        } catch (const Refusal& error) {
            refusal = refusal.value_or(error);
        }
        // One that fails to load, or is slow to, would be so again in each game.
        if (!boards.empty() && (boards.back().players[0].broken || stopwatch.seconds() > 2)) {
            break;
        }
    }
    if (boards.empty()) {
        throw refusal.value_or(Refusal("no game is installed; name one with --game"));
    }
    return boards;
}

} // namespace

std::optional<GamePlugin> shipped_game_with_layout(const Catalog& catalog,
                                                   std::string_view layout) {
    for (const CatalogEntry& entry : catalog.entries(PluginKind::Game)) {
        if (entry.shipped && describe(Library(entry.path)).layout == layout) {
            return load_game(entry);
        }
    }
    return std::nullopt;
}

std::vector<Board> boards_for(const BoardsRequest& request, const Catalog& catalog) {
    std::vector<Board> boards = request.game
                                    ? std::vector{board_for(request, catalog, *request.game)}
                                    : one_board_for_each_game(request, catalog);
    if (boards.size() == 1 && request.options.empty()) {
        const Board first = boards.front();
        const GamePlugin& plugin = first.conditions.game.plugin();
        for (const Assignments& options : options_to_try(plugin.library.game()->test_options)) {
            const ConfiguredGame game(plugin, options);
            if (game.options() != first.conditions.game.options()) {
                boards.push_back(first);
                boards.back().conditions.game = game;
            }
        }
    }
    return boards;
}

} // namespace dagor::host
