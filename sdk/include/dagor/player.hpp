// Turns a C++ class into a player plugin.
//
//     struct MyBot {
//         dagor::Move choose(dagor::Turn<dagor::Orugas>& turn) { return turn.moves()[0]; }
//     };
//     DAGOR_PLAYER(MyBot, dagor::Orugas)
//
// With dagor::AnyGame for the game, it plays every game. The class may also have:
//
//     explicit MyBot(dagor::Parameters&);    declares parameters; dagor::Setup<G>& adds the game
//     void on_start(dagor::Turn<G>&);        comes before its first move, on that move's clock
//     void on_end(dagor::Turn<G>&);          turn.outcome() says how the game ended
//     static constexpr const char* summary;  a line for `dagor-host list`
//
// An object is made for each game. An exception that escapes from it loses that game.
#pragma once

#include <dagor/parameters.hpp>
#include <dagor/turn.hpp>

#include <concepts>
#include <string>
#include <type_traits>

namespace dagor {

/// What a player's constructor may ask for: the parameters, and the game that it will play.
template <Rules G> class Setup : public Parameters {
public:
    Setup(const dagor_settings& settings, const AnyGame& game)
        : Parameters(settings), game_(&game) {}

    /// It lasts as long as the player.
    const G& game() const { return detail::typed_game<G>(*game_); }
    const AnyGame& any_game() const { return *game_; }

private:
    const AnyGame* game_;
};

namespace detail {

/// One player object, and the C functions that lead to it.
template <class Player, Rules G> class PlayerExport {
    static_assert(
        requires(Player player, Turn<G> turn) {
            { player.choose(turn) } -> std::convertible_to<Move>;
        }, "a player needs a public `dagor::Move choose(dagor::Turn<Game>& turn)`, where Game is "
           "the one named in DAGOR_PLAYER");

public:
    static const dagor_plugin* plugin() {
        static constexpr dagor_player_table table = make_table();
        static constexpr dagor_plugin plugin{sizeof plugin, DAGOR_ABI_MAJOR, DAGOR_ABI_MINOR,
                                             nullptr, &table};
        return &plugin;
    }

private:
    PlayerExport(const dagor_host& host, const dagor_settings& settings)
        : host_(&host), game_(*host.rules, host.game), player_(make_player(settings, game_)) {}

    static Player make_player([[maybe_unused]] const dagor_settings& settings,
                              [[maybe_unused]] const AnyGame& game) {
        if constexpr (!std::is_same_v<G, AnyGame>) {
            if (!game.is<G>()) {
                throw Refusal(std::string("it was built for a game laid out as ") + G::layout +
                              "; compile it again against this host's headers");
            }
        }
        if constexpr (!std::is_aggregate_v<Player> && std::is_constructible_v<Player, Setup<G>&>) {
            Setup<G> setup(settings, game);
            return Player(setup);
        } else {
            return Player();
        }
    }

    /// Calls `hook(player, turn)` on the object behind a C pointer.
    template <class Hook>
    static dagor_status call(void* object, const dagor_turn* raw, dagor_text* error, Hook hook) {
        auto& self = *static_cast<PlayerExport*>(object);
        return guard(error, [&] {
            Turn<G> turn(*raw, *self.host_, self.game_, self.random_);
            hook(self.player_, turn);
        });
    }

    static dagor_status create(void** object, const dagor_host* host,
                               const dagor_settings* settings, dagor_text* error) {
        return guard(error, [&] { *object = new PlayerExport(*host, *settings); });
    }

    static void destroy(void* object) { delete static_cast<PlayerExport*>(object); }

    static dagor_status begin(void* object, const dagor_turn* raw,
                              [[maybe_unused]] dagor_text* error) {
        static_cast<PlayerExport*>(object)->random_ = Random(raw->seed);
        if constexpr (requires(Player player, Turn<G> turn) { player.on_start(turn); }) {
            return call(object, raw, error,
                        [](auto& player, auto& turn) { player.on_start(turn); });
        } else {
            return DAGOR_OK;
        }
    }

    static dagor_status choose(void* object, const dagor_turn* raw, dagor_move* move,
                               dagor_text* error) {
        return call(object, raw, error, [&](Player& player, Turn<G>& turn) {
            *move = Move(player.choose(turn)).value;
        });
    }

    static constexpr dagor_player_table make_table() {
        dagor_player_table table{sizeof table, "",    "",     nullptr, create,
                                 destroy,      begin, choose, nullptr, nullptr};
        if constexpr (requires { Player::summary[0]; }) {
            table.summary = Player::summary;
        }
        if constexpr (requires { Player::aliases[0]; }) {
            table.aliases = Player::aliases;
        }
        if constexpr (!std::is_same_v<G, AnyGame>) {
            table.layout = G::layout;
        }
        if constexpr (requires(Player player, Turn<G> turn) { player.on_end(turn); }) {
            table.end = [](void* object, const dagor_turn* raw, dagor_text* error) {
                return call(object, raw, error,
                            [](auto& player, auto& turn) { player.on_end(turn); });
            };
        }
        return table;
    }

    const dagor_host* host_;
    AnyGame game_;
    Random random_;
    Player player_;
};

} // namespace detail
} // namespace dagor

/// Makes `Player` this plugin's player for `Game`. Write it once, outside any namespace.
#define DAGOR_PLAYER(Player, Game)                                                                 \
    DAGOR_EXPORT const dagor_plugin* dagor_plugin_entry() {                                        \
        return ::dagor::detail::PlayerExport<Player, Game>::plugin();                              \
    }
