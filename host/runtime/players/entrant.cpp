#include "players/entrant.hpp"

#include "lines/messages.hpp"
#include "players/human_player.hpp"
#include "players/line_player.hpp"
#include "players/local_player.hpp"
#include "players/probe.hpp"
#include "players/worker_player.hpp"
#include "python/bridge.hpp"
#include "python/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace dagor::host {
namespace {

/// Stands in for a plugin that failed before any game, so that nobody waits for it to fail again.
class BrokenPlayer final : public Player {
public:
    // NOLINTNEXTLINE(bugprone-throw-keyword-missing): it is kept, to be thrown in each game
    explicit BrokenPlayer(Fault fault) : fault_(std::move(fault)) {}

    void new_game(const std::array<const char*, 2>& /*names*/) override { throw fault_; }
    const Choice& choose(const dagor_turn& /*turn*/, const Allowance& /*time*/) override {
        throw fault_;
    }
    void end_game(const dagor_turn& /*turn*/, const Allowance& /*time*/) override {}

private:
    Fault fault_;
};

/// "dagor.orugas/1" is a layout of "orugas".
std::string_view game_of(std::string_view layout) {
    layout = layout.substr(0, layout.find('/'));
    return layout.substr(layout.rfind('.') + 1);
}

void require_player_for(const Description& plugin, const ConfiguredGame& game) {
    const std::string_view layout = game.rules().table().layout;
    if (plugin.is_game) {
        throw Refusal("it is a game, not a player; give it to --game");
    }
    if (plugin.layout.empty() || plugin.layout == layout) {
        return;
    }
    if (game_of(plugin.layout) == game_of(layout)) {
        throw Refusal(
            fmt::format("it was built for the layout {}, and this game's is {}; compile it "
                        "against this game's header",
                        in_quotes(plugin.layout), in_quotes(layout)));
    }
    throw Refusal(fmt::format("it is a player for {0}, not for {1}; use --game {0}",
                              game_of(plugin.layout), game.name()));
}

/// Runs `load`, which gives a Description, and then `ask`, which gives the parameters. Each one's
/// Refusal gets the words that it needs in front.
template <class Load, class Ask>
void examine(Entrant& entrant, const ConfiguredGame& game, Load&& load, Ask&& ask) {
    try {
        const Description description = load();
        require_player_for(description, game);
        entrant.summary = description.summary;
    } catch (const Refusal& refusal) {
        refuse_plugin(entrant.file->path, refusal.what());
    }
    try {
        entrant.parameters = ask();
    } catch (const Refusal& refusal) {
        throw Refusal(fmt::format("{} in {}: {}", entrant.name, game.name(), refusal.what()));
    }
}

void examine_here(Entrant& entrant, const ConfiguredGame& game, const Limits& limits) {
    try {
        examine(
            entrant, game, [&] { return describe(entrant.library.emplace(entrant.file->path)); },
            [&] { return probe(entrant, game, limits); });
    } catch (const Fault& fault) {
        entrant.broken = fault;
    }
}

void examine_in_worker(Entrant& entrant, const ConfiguredGame& game, const Limits& limits) {
    with_one_retry([&](bool last_try) {
        Worker worker(entrant.file, &game, limits);
        try {
            examine(
                entrant, game, [&] { return worker.load(); },
                [&] { return probe(worker, entrant.settings); });
        } catch (const Fault& fault) {
            fault.require_countable(last_try);
            entrant.broken = Fault(fault.reason(), fault.with_output(worker.take_log()).what());
        }
    });
}

void examine_program(Entrant& entrant, const ConfiguredGame& game, const Limits& limits) {
    with_one_retry([&](bool last_try) {
        LinePlayer player(entrant.file, game, {}, limits);
        try {
            examine(
                entrant, game, [] { return Description(); },
                [&] { return with_settings(player.probe(), entrant.settings); });
        } catch (const Fault& fault) {
            fault.require_countable(last_try);
            entrant.broken = Fault(fault.reason(), fault.with_output(player.take_log()).what());
        }
    });
}

std::shared_ptr<const PluginFile> read_player(const CatalogEntry& entry, const Limits& limits) {
    if (entry.program) {
        return entry.program;
    }
    return is_python(entry.path) ? read_python_player(entry.path, printable_line(entry.name),
                                                      entry.own, limits.python_packages)
                                 : read_plugin(entry.path, entry.own);
}

/// A game can name only a shipped player, so a level does not depend on a user's folders.
Entrant admit_level(const Level& level, const Assignments& changes, const ConfiguredGame& game,
                    const Limits& limits) {
    const std::optional<CatalogEntry> player = Catalog().find(PluginKind::Player, level.player);
    if (!player || !player->shipped) {
        refuse_level(game.rules(), level.name, level.spec(), "that is no shipped player");
    }
    Entrant entrant{.name = level.name,
                    .target = level.name,
                    .settings = level.settings_with(changes),
                    .file = read_player(*player, limits),
                    .is_shipped = true,
                    .level = level};
    try {
        examine_here(entrant, game, limits);
    } catch (const Refusal& refusal) {
        if (!changes.empty()) {
            throw;
        }
        refuse_level(game.rules(), level.name, level.spec(), refusal.what());
    }
    entrant.summary = level.summary;
    return entrant;
}

} // namespace

Assignments Entrant::added_settings() const {
    Assignments added = settings;
    if (level) {
        std::erase_if(added,
                      [&](auto& one) { return std::ranges::count(level->settings, one) > 0; });
    }
    return added;
}

Entrant admit(const PlayerSpec& spec, const Catalog& catalog, const ConfiguredGame& game,
              const Admission& admission) {
    if (same_name(spec.target, HumanPlayer::name) || same_name(spec.target, HumanPlayer::alias)) {
        if (!spec.settings.empty()) {
            throw Refusal("human takes no parameters");
        }
        return {
            .name = HumanPlayer::name, .target = HumanPlayer::name, .terminal = admission.terminal};
    }
    return admit(catalog.resolve(PluginKind::Player, spec.target), spec.settings, game, admission);
}

Entrant admit(const CatalogEntry& entry, const Assignments& settings, const ConfiguredGame& game,
              const Admission& admission) {
    if (entry.is_level) {
        return admit_level(level_of(game.rules(), entry.name), settings, game, admission.limits);
    }
    Entrant entrant{.name = printable_line(entry.name),
                    .target = entry.target(),
                    .settings = entry.implied,
                    .file = read_player(entry, admission.limits),
                    .is_shipped = entry.shipped};
    entrant.settings.insert(entrant.settings.end(), settings.begin(), settings.end());
    if (entry.program) {
        examine_program(entrant, game, admission.limits);
    } else if (entry.shipped || (admission.trust && !is_python(entry.path))) {
        examine_here(entrant, game, admission.limits);
    } else {
        examine_in_worker(entrant, game, admission.limits);
    }
    return entrant;
}

void make_names_unique(std::span<Entrant> entrants) {
    std::set<std::string> given;
    for (const Entrant& entrant : entrants) {
        given.insert(lower(entrant.name));
    }
    std::set<std::string> taken;
    for (Entrant& entrant : entrants) {
        const std::string base = entrant.name;
        // A made-up name must not be one that a later entrant came with.
        for (int copy = 2; taken.contains(lower(entrant.name)) ||
                           (entrant.name != base && given.contains(lower(entrant.name)));
             ++copy) {
            entrant.name = fmt::format("{}-{}", base, copy);
        }
        taken.insert(lower(entrant.name));
    }
}

std::unique_ptr<Player> make_player(const Entrant& entrant, const ConfiguredGame& game,
                                    const Limits& limits, bool keep_state) {
    if (entrant.is_human()) {
        return std::make_unique<HumanPlayer>(game, entrant.terminal);
    }
    if (entrant.broken) {
        return std::make_unique<BrokenPlayer>(*entrant.broken);
    }
    if (entrant.plays_by_lines()) {
        return std::make_unique<LinePlayer>(
            entrant.file, game, values_of(with_settings(entrant.parameters, entrant.settings)),
            limits);
    }
    if (entrant.library) {
        auto player = std::make_unique<LocalPlayer>(*entrant.library, game.rules(),
                                                    entrant.settings, keep_state);
        if (!entrant.is_shipped) {
            player->seed_rand();
        }
        return player;
    }
    return std::make_unique<WorkerPlayer>(entrant.file, game, entrant.settings, limits, keep_state);
}

} // namespace dagor::host
