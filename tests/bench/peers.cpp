#include "tests/bench/peers.hpp"

#include "os/system.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::bench {
namespace {

struct Peer {
    std::string_view work;
    std::string_view name;
    std::string_view unit;
    double baseline; ///< Its rate in docs/contributors/performance.md.
    double target;   ///< How many times as fast we mean to be.
    int turns = 7;
};

constexpr std::array peers{
    Peer{"orugas-match", "Dagor", "games/s", 329, 1000},
    Peer{"python-minimax", "Dagor", "nodes/s", 40'000, 3},
    Peer{"confined-match", "fastchess", "moves/s", 19'300, 5.5},
    Peer{"lines-match", "fastchess", "moves/s", 19'200, 3},
    Peer{"checkers-playouts", "OpenSpiel", "games/s", 4'180, 80},
    Peer{"gato-playouts", "OpenSpiel", "games/s", 602'000, 10},
    Peer{"checkers-mcts", "OpenSpiel", "simulations/s", 4'030, 60},
    Peer{"gato-mcts", "OpenSpiel", "simulations/s", 591'000, 4},
    Peer{"english-perft", "DarkHorse", "leaves/s", 114e6, 1.2},
    Peer{"international-perft", "Scan", "leaves/s", 110e6, 1.2},
    Peer{"magic-games", "open-mtg", "games/s", 173, 300},
    Peer{"connect4-midgame", "Pascal Pons's solver", "positions/s", 109, 1 / 1.5, 3},
    Peer{"connect4-opening", "Pascal Pons's solver", "positions/s", 5.16, 1 / 1.5, 1},
};

std::optional<std::string> command_for(std::string_view work) {
    const std::optional<std::string> file = host::os::environment("DAGOR_PEERS");
    if (!file) {
        return std::nullopt;
    }
    const auto commands = nlohmann::json::parse(test::slurp(*file));
    for (const auto& entry : commands.items()) {
        INFO("DAGOR_PEERS names the unknown work " << entry.key());
        REQUIRE(std::ranges::count(peers, entry.key(), &Peer::work) == 1);
    }
    const auto found = commands.find(work);
    return found != commands.end() ? std::optional(found->get<std::string>()) : std::nullopt;
}

/// A peer times itself, so that its start does not count against it.
double rate_from(const std::string& command) {
    const nlohmann::json result = test::run_shell(command).json();
    return result.at("units").get<double>() / result.at("seconds").get<double>();
}

} // namespace

void beside_peer(std::string_view work, std::string_view what,
                 const std::function<double()>& ours) {
    const OneCore core;
    const Peer* const peer = std::ranges::find(peers, work, &Peer::work);
    REQUIRE(peer != peers.end());
    const std::optional<std::string> command = command_for(work);
    double our_rate = 0;
    double their_rate = command ? 0 : peer->baseline;
    for (int turn = 0; turn < (command ? peer->turns : std::min(peer->turns, 3)); ++turn) {
        our_rate = std::max(our_rate, rate_once(ours));
        their_rate = std::max(their_rate, command ? rate_from(*command) : 0);
    }
    figure(what, our_rate, peer->unit);
    figure(fmt::format("  {}, {}", peer->name, command ? "beside it" : "not run: its baseline"),
           their_rate, peer->unit);
    at_least("  ours against that", our_rate / their_rate, "times", peer->target);
}

} // namespace dagor::bench
