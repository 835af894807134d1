// A game plugin with its options settled: what a match is played under.
#pragma once

#include "plugin/library.hpp"
#include "plugin/plugin_file.hpp"
#include "plugin/settings.hpp"

#include <dagor/any_game.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace dagor::host {

/// A game plugin that is loaded. Copies share it.
struct GamePlugin {
    Library library;
    std::shared_ptr<const PluginFile> file; ///< For workers.
    Assignments implied;                    ///< Options that came with the name it was called by.
    std::string target; ///< The name or the path by which a command line finds it.
    bool shipped = false;
};

/// Never changes. Copies share it, and may go to other threads.
class ConfiguredGame {
public:
    /// Throws a Refusal for options that the game does not take. Options that `position` implies,
    /// such as the size, need not be given.
    ConfiguredGame(GamePlugin plugin, const Assignments& options, const std::string& position = "");

    /// It lasts as long as any copy of this.
    const AnyGame& rules() const { return rules_; }
    std::string name() const { return std::string(rules_.name()); }
    /// The name, with the options: "orugas (size=5x8)". A long value is left as "...".
    std::string title() const;
    const GamePlugin& plugin() const { return plugin_; }

    /// Every option, with its declaration.
    const std::vector<Parameter>& parameters() const { return parameters_; }
    /// The options that make this same game again, with no file.
    Assignments options() const;

    /// Each is null if the game lacks that extension.
    const dagor_narration_ext* narration() const {
        return rules_.extension<dagor_narration_ext>(DAGOR_EXT_NARRATION);
    }
    const dagor_metrics_ext* metrics() const {
        return rules_.extension<dagor_metrics_ext>(DAGOR_EXT_METRICS);
    }
    const dagor_exchange_ext* exchange() const {
        return rules_.extension<dagor_exchange_ext>(DAGOR_EXT_EXCHANGE);
    }

    /// Empty if the game has none.
    std::vector<std::string> metric_names() const;

    /// Throws a Refusal that quotes the text.
    AnyState parse_position(const std::string& text) const;

    /// The legal move that a person means by `text`. Throws a Refusal if there is none.
    Move parse_move(const AnyState& state, const std::string& text) const;

    /// The texts of the legal moves, in order.
    std::vector<std::string> legal_texts(const AnyState& state) const;

private:
    AnyGame configure(const Assignments& options, const std::string& position);

    GamePlugin plugin_;
    std::shared_ptr<std::vector<std::uint64_t>> bytes_;
    std::vector<Parameter> parameters_;
    AnyGame rules_;
};

} // namespace dagor::host
