#include "opponent.hpp"

#include "base/text.hpp"
#include "catalog/ladder.hpp"
#include "players/player_spec.hpp"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::learn {
namespace {

std::filesystem::path shipped_player(const std::string& name, const std::filesystem::path& folder) {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (same_name(names.emplace_back(host::text_of(entry.path().stem())), name)) {
            return entry.path();
        }
    }
    std::ranges::sort(names);
    std::ranges::copy(host::level_names(), std::back_inserter(names));
    throw Refusal("the opponent " + in_quotes(name) + " is no shipped player or level; " +
                  host::suggest(name, names));
}

} // namespace

OpponentPlugin load_opponent(const std::string& text, const std::filesystem::path& folder,
                             const AnyGame& game) {
    host::PlayerSpec spec = host::parse_player_spec(text);
    const std::string name = spec.target;
    if (const std::optional<std::string> known = host::level_name(name)) {
        const host::Level level = host::level_of(game, *known);
        spec = {level.player, level.settings_with(spec.settings)};
    }
    OpponentPlugin plugin{name, host::Library(shipped_player(spec.target, folder)), spec.settings};
    const dagor_player_table* table = plugin.library.player();
    if (table == nullptr ||
        (table->layout != nullptr && std::string_view(table->layout) != game.table().layout)) {
        throw Refusal(plugin.name + " does not play " + std::string(game.name()));
    }
    try {
        host::LocalPlayer(plugin.library, game, plugin.settings, false).probe();
    } catch (const Refusal& refusal) {
        throw Refusal(plugin.name + " in " + std::string(game.name()) + ": " + refusal.what());
    }
    return plugin;
}

Opponent::Opponent(const OpponentPlugin& plugin, const AnyGame& game)
    : game_(&game), name_(plugin.name.c_str()),
      player_(plugin.library, game, plugin.settings, false) {}

void Opponent::begin(Seat seat, std::uint64_t seed) {
    turn_ = {.size = sizeof turn_,
             .seat = seat,
             .names = {"learner", "learner"},
             .seed = seed,
             .clock = host::unlimited};
    turn_.names[seat] = name_;
    player_.new_game({turn_.names[0], turn_.names[1]});
}

void Opponent::reply(host::Referee& referee) {
    AnyState view;
    while (!referee.over() && referee.to_move() == turn_.seat) {
        const Move move = player_.choose(turn_at(referee, view), {}).move;
        if (!referee.play(move)) {
            throw referee.illegal(move);
        }
    }
    if (referee.over()) {
        player_.end_game(turn_at(referee, view), {});
    }
}

const dagor_turn& Opponent::turn_at(const host::Referee& referee, AnyState& view) {
    view = game_->observe(referee.state(), turn_.seat);
    turn_.state = view.data();
    turn_.moves = detail::as_numbers(referee.legal().data());
    turn_.move_count = static_cast<std::uint32_t>(referee.legal().size());
    turn_.outcome = static_cast<dagor_outcome>(referee.outcome());
    turn_.moves_played = static_cast<std::uint32_t>(referee.history().size());
    turn_.move_limit = referee.rulings().move_limit;
    if (!game_->has_secrets()) {
        turn_.start = referee.start_state().data();
        turn_.history = detail::as_numbers(referee.history().data());
    }
    return turn_;
}

} // namespace dagor::learn
