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
// An object is made for each game. An exception that escapes from it loses that game. A hook that
// is declared in another way is never called, and gets a warning.
#pragma once

#include <dagor/detail/player_checks.hpp>
#include <dagor/parameters.hpp>
#include <dagor/turn.hpp>

#include <concepts>
#include <cstdint>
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

/// A game's header may say how to write a move when its position is not known.
template <class G>
concept WithMoveText = requires(const G game, Move move) {
    { game.move_text(move) } -> std::same_as<std::string>;
};

/// One call from the host into the player's own code.
struct PlayerCall : CurrentCall {
    const dagor_watch_ext* watch;
    void* object;
    const dagor_settings* settings; ///< For the constructor.
    dagor_move* move;               ///< For what choose gives.

    /// Calls `work(this)`. The host watches every player but its own, which are spared the cost.
    dagor_status run(void (*work)(void*), dagor_text* error) {
        return guard(error, [&] { watch == nullptr ? work(this) : run_watched(work); });
    }

private:
    void run_watched(void (*work)(void*)) {
        struct Restore {
            const CurrentCall* outer;
            ~Restore() { current_call = outer; }
        } const restore{current_call};
        current_call = this;
        watch->call(host->context, work, this);
    }
};

/// One player object, and the C functions that lead to it.
template <class Player, Rules G> class PlayerExport {
public:
    static const dagor_plugin* plugin() {
        static constexpr dagor_player_table table = make_table();
        static constexpr dagor_plugin plugin{sizeof plugin, DAGOR_ABI_MAJOR, DAGOR_ABI_MINOR,
                                             nullptr, &table};
        return &plugin;
    }

private:
    PlayerExport(const dagor_host& host, const dagor_watch_ext* watch,
                 const dagor_settings& settings)
        : host_(&host), watch_(watch), game_(*host.rules, host.game),
          player_(make_player(settings, game_)) {}

    static Player make_player([[maybe_unused]] const dagor_settings& settings,
                              [[maybe_unused]] const AnyGame& game) {
        if constexpr (!std::is_same_v<G, AnyGame>) {
            if (!game.is<G>()) {
                throw Refusal(std::string("it was built for a game laid out as ") + G::layout +
                              "; compile it again against this host's headers");
            }
        }
        if constexpr (TakesSetup<Player, G>) {
            Setup<G> setup(settings, game);
            return Player(setup);
        } else {
            return Player();
        }
    }

    static std::string move_text(const void* game, dagor_move move) {
        return static_cast<const G*>(game)->move_text(Move{move});
    }

    static void construct(void* data) {
        auto& call = *static_cast<PlayerCall*>(data);
        call.object = new PlayerExport(*call.host, call.watch, *call.settings);
    }

    enum class Hook : std::uint8_t { OnStart, Choose, OnEnd };

    template <Hook Which> static void call_hook(void* data) {
        const auto& call = *static_cast<PlayerCall*>(data);
        auto& self = *static_cast<PlayerExport*>(call.object);
        Turn<G> turn(*call.turn, *call.host, self.game_, self.random_);
        if constexpr (Which == Hook::OnStart) {
            self.player_.on_start(turn);
        } else if constexpr (Which == Hook::Choose) {
            *call.move = Move(self.player_.choose(turn)).value;
        } else {
            self.player_.on_end(turn);
        }
    }

    static constexpr auto move_writer() {
        decltype(CurrentCall::move_text) writer = nullptr;
        if constexpr (WithMoveText<G>) {
            writer = move_text;
        }
        return writer;
    }

    static dagor_status run(void (*work)(void*), void* object, const dagor_turn* turn,
                            dagor_move* move, dagor_text* error) {
        const auto& self = *static_cast<PlayerExport*>(object);
        return PlayerCall{{self.host_, turn, move_writer()}, self.watch_, object, nullptr, move}
            .run(work, error);
    }

    static dagor_status create(void** object, const dagor_host* host,
                               const dagor_settings* settings, dagor_text* error) {
        log_warnings<Player, G>(*host);
        const auto* watch =
            static_cast<const dagor_watch_ext*>(host_extension(*host, DAGOR_EXT_WATCH));
        PlayerCall call{{host, nullptr, move_writer()}, watch, nullptr, settings, nullptr};
        const dagor_status status = call.run(construct, error);
        *object = call.object;
        return status;
    }

    static void destroy(void* object) { delete static_cast<PlayerExport*>(object); }

    static dagor_status begin(void* object, const dagor_turn* turn,
                              [[maybe_unused]] dagor_text* error) {
        static_cast<PlayerExport*>(object)->random_ = Random(turn->seed);
        if constexpr (HasOnStart<Player, G>) {
            return run(call_hook<Hook::OnStart>, object, turn, nullptr, error);
        } else {
            return DAGOR_OK;
        }
    }

    static dagor_status choose(void* object, const dagor_turn* turn, dagor_move* move,
                               dagor_text* error) {
        return run(call_hook<Hook::Choose>, object, turn, move, error);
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
        if constexpr (HasOnEnd<Player, G>) {
            table.end = [](void* object, const dagor_turn* turn, dagor_text* error) {
                return run(call_hook<Hook::OnEnd>, object, turn, nullptr, error);
            };
        }
        return table;
    }

    const dagor_host* host_;
    const dagor_watch_ext* watch_;
    AnyGame game_;
    Random random_;
    Player player_;
};

template <class Player, class G> const dagor_plugin* export_player() {
    if constexpr (check_player<Player, G>()) {
        return PlayerExport<Player, G>::plugin();
    } else {
        return nullptr;
    }
}

} // namespace detail
} // namespace dagor

/// Makes `Player` this plugin's player for `Game`. Write it once, outside any namespace.
#define DAGOR_PLAYER(Player, Game)                                                                 \
    DAGOR_EXPORT const dagor_plugin* dagor_plugin_entry() {                                        \
        DAGOR_DETAIL_WARN(Player, Game)                                                            \
        return ::dagor::detail::export_player<Player, Game>();                                     \
    }
