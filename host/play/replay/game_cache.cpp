#include "replay/game_cache.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {

const GamePlugin& GameCache::plugin(const std::string& name) {
    if (rules_->plugin) {
        const std::string_view own = rules_->plugin->library.game()->name;
        if (!same_name(own, name)) {
            throw Refusal(fmt::format("it is a game of {}, not of {}", in_quotes(name), own));
        }
        return *rules_->plugin;
    }
    if (!plugins_.contains(name)) {
        // By name only: a record must not be able to make us load a file of its choice.
        const auto entry = rules_->catalog.find(PluginKind::Game, name);
        if (!entry) {
            throw Refusal("its game " + in_quotes(name) + " is unknown; name its file with --game");
        }
        plugins_.emplace(name, load_game(*entry));
    }
    return plugins_.at(name);
}

const ConfiguredGame& GameCache::game(const GamePlugin& plugin, const Assignments& stated,
                                      const std::string& position) {
    // Where no option is stated, the position may imply some.
    if (!game_ || game_->plugin().file != plugin.file || stated != stated_ || stated.empty()) {
        Assignments options = rules_->options;
        options.insert(options.end(), stated.begin(), stated.end());
        game_ = ConfiguredGame(plugin, options, position);
        stated_ = stated;
    }
    return *game_;
}

Replay GameCache::replay(Record record) {
    const ConfiguredGame& configured = game(plugin(record.game), record.options, record.start);
    return replay_record(configured, std::move(record));
}

} // namespace dagor::host
