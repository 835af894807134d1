#include "replay/replay_file.hpp"

#include "record/record_file.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// The game whose own format the file is in, if it is not a file of records.
std::optional<ConfiguredGame> importer_for(const fs::path& path, const ReplayRules& rules) {
    const std::string ending = lower(text_of(path.extension()));
    if (ending.starts_with(".json") || holds_records(path)) {
        return std::nullopt;
    }
    if (rules.plugin) {
        const ConfiguredGame game(*rules.plugin, rules.options);
        return game.exchange() != nullptr ? std::optional(game) : std::nullopt;
    }
    const auto reads_file = [&](const ConfiguredGame& game) {
        return game.exchange() != nullptr && ending == std::string(".") + game.exchange()->format;
    };
    for (const CatalogEntry& entry : rules.catalog.entries(PluginKind::Game)) {
        if (entry.shipped) {
            if (const GamePlugin plugin = load_game(entry); reads_file({plugin, {}})) {
                return ConfiguredGame(plugin, rules.options);
            }
        }
    }
    return std::nullopt;
}

std::vector<Transcript> read_transcripts(const ConfiguredGame& game, const fs::path& path) {
    std::vector<Transcript> transcripts;
    const auto keep = [](void* list, const dagor_transcript* transcript) {
        static_cast<std::vector<Transcript>*>(list)->push_back(Transcript::from_c(*transcript));
    };
    const std::string bytes = read_file(path, 256 * mebibyte);
    const Answer answer = ask([&](dagor_text* error) {
        return game.exchange()->read_games(game.rules().bytes(), bytes.data(), bytes.size(), keep,
                                           &transcripts, error);
    });
    if (!answer.ok()) {
        throw Refusal("cannot read " + in_quotes(text_of(path), 400) + ": " + answer.message);
    }
    return transcripts;
}

Replay import_game(GameCache& cache, const ConfiguredGame& importer, const Transcript& transcript) {
    try {
        return replay_transcript(
            cache.game(importer.plugin(), parse_assignments(transcript.options), transcript.start),
            transcript);
    } catch (const Refusal& refusal) {
        return {.game = importer, .error = ReplayError{0, refusal.what()}};
    }
}

} // namespace

void replay_file(const fs::path& path, const ReplayRules& rules,
                 const std::function<void(const Replay&)>& use) {
    GameCache cache(rules);
    if (const std::optional<ConfiguredGame> importer = importer_for(path, rules)) {
        for (const Transcript& transcript : read_transcripts(*importer, path)) {
            use(import_game(cache, *importer, transcript));
        }
        return;
    }
    std::uint64_t number = 0;
    const auto replay = [&](Record record) {
        try {
            return cache.replay(std::move(record));
        } catch (const Refusal& refusal) {
            throw Refusal(fmt::format("cannot replay record {} of {}: {}", number,
                                      in_quotes(text_of(path), 400), refusal.what()));
        }
    };
    read_records(path, [&](Record record) {
        ++number;
        use(replay(std::move(record)));
    });
}

} // namespace dagor::host
