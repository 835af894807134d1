#include "enrolment.hpp"

#include "base/text.hpp"
#include "plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Lines = std::vector<std::string>;

const Entry* find_entry(std::span<const Entry> entries, const std::string& name) {
    const auto found = std::ranges::find(entries, name, &Entry::name);
    return found != entries.end() ? &*found : nullptr;
}

bool plays_in(std::span<const Entry> entries, const std::string& name) {
    const Entry* entry = find_entry(entries, name);
    return entry != nullptr && entry->plays();
}

/// How a player has changed, if it has.
std::optional<std::string> change_in(const Entry& before, const Entry& now) {
    if (before.hash != now.hash) {
        return fmt::format("has changed: its hash was {:.12}, and is now {:.12}", before.hash,
                           now.hash);
    }
    if (!now.plays()) {
        return "played, and now cannot: " + now.problem;
    }
    if (before.parameters != now.parameters) {
        return fmt::format("had the parameters {}, and now has {}",
                           in_quotes(before.parameters, 120), in_quotes(now.parameters, 120));
    }
    if (before.challenger != now.challenger) {
        return now.challenger ? "was not a challenger, and now is one"
                              : "is no longer a challenger";
    }
    return std::nullopt;
}

/// Where the rounds depend on results, everybody has to be there from the start.
Lines changed_entries(std::span<const Entry> stored, std::span<const Entry> given, Format format,
                      bool may_be_absent) {
    Lines lines;
    for (const Entry& before : stored) {
        const Entry* now = find_entry(given, before.name);
        if (!before.plays() || (now == nullptr && may_be_absent)) {
            continue;
        }
        if (const auto change = now != nullptr ? change_in(before, *now) : "is missing") {
            lines.push_back(in_quotes(before.name) + " " + *change);
        }
    }
    for (const Entry& now : given) {
        if (has_rounds(format) && now.plays() && !plays_in(stored, now.name)) {
            lines.push_back(fmt::format("{} is new, and {} takes no late entry",
                                        in_quotes(now.name), noun_for(format)));
        }
    }
    return lines;
}

void refuse_if_any(const Lines& differences, const std::string& heading, std::string_view advice) {
    if (!differences.empty()) {
        throw Refusal(
            fmt::format("{}:\n{}{}", heading, indented(join(differences, "\n"), "  "), advice));
    }
}

void forget(TournamentStore& store, const std::string& typed) {
    if (const Format format = plan_of(store.tournament_settings()).format; has_rounds(format)) {
        throw Refusal(fmt::format("--forget cannot be used in {}, whose later rounds depend on "
                                  "each player's games; start again with another --db",
                                  noun_for(format)));
    }
    Lines names;
    for (const Entry& entry : store.entries()) {
        if (same_name(entry.name, typed)) {
            store.remove(entry.name);
            return;
        }
        names.push_back(entry.name);
    }
    throw Refusal(fmt::format("--forget: {} has no player {}; {}", store.name(), in_quotes(typed),
                              suggest(typed, names)));
}

void require_mergeable(const TournamentStore& store, const TournamentStore& shard) {
    const Assignments settings = store.tournament_settings();
    const Format format = plan_of(settings).format;
    if (const Format own = plan_of(shard.tournament_settings()).format; has_rounds(own)) {
        throw Refusal(fmt::format("{} is {}, which has no shards to merge; `report` prints it",
                                  shard.name(), noun_for(own)));
    }
    Lines differences = changed_settings(settings, shard.tournament_settings());
    if (differences.empty()) { // A shard of Dagor 1.0 lacks some settings.
        differences = changed_settings(shard.tournament_settings(), settings);
    }
    std::ranges::copy(changed_entries(store.entries(), shard.entries(), format, true),
                      std::back_inserter(differences));
    refuse_if_any(differences, shard.name() + " and the files before it hold different tournaments",
                  "Every shard must be played with the same options, seed and submissions.");
}

std::uint64_t merge_one(TournamentStore& store, const TournamentStore& shard) {
    if (store.is_blank()) {
        store.set_settings(shard.tournament_settings());
    }
    require_mergeable(store, shard);
    const std::vector<Entry> stored = store.entries();
    for (const Entry& entry : shard.entries()) {
        if (!plays_in(stored, entry.name)) {
            store.put(entry);
        }
    }
    std::uint64_t conflicts = 0;
    shard.each_game(true, [&](const MatchKey& match, const StoredGame& game) {
        conflicts += store.add(match, {&game, 1});
    });
    return conflicts;
}

} // namespace

void require_same_tournament(const TournamentStore& store, const Assignments& settings,
                             std::span<const Entry> entries) {
    Assignments stored = store.tournament_settings();
    const Format format = plan_of(stored).format;
    if (format == Format::Adaptive && plan_of(settings).budget > plan_of(stored).budget) {
        // A budget may grow, since the games so far are the same under a larger one.
        std::ranges::find(stored, "budget", &Assignment::name)->value = setting(settings, "budget");
    }
    Lines differences = changed_settings(stored, settings);
    const bool forgetting_helps = differences.empty() && !has_rounds(format);
    std::ranges::copy(changed_entries(store.entries(), entries, format, false),
                      std::back_inserter(differences));
    refuse_if_any(differences, "this is not the tournament that " + store.name() + " holds",
                  forgetting_helps ? "Put that back as it was, or drop a player's games with "
                                     "--forget NAME, or start again with another --db."
                                   : "Put that back as it was, or start again with another --db.");
}

void enrol(TournamentStore& store, const Assignments& settings, std::span<const Entry> entries,
           std::span<const std::string> forgotten) {
    store.change([&] {
        if (!store.is_blank()) {
            for (const std::string& name : forgotten) {
                forget(store, name);
            }
            require_same_tournament(store, settings, entries);
        }
        store.set_settings(settings); // Any that were not known are now.
        for (const Entry& entry : store.entries()) {
            if (find_entry(entries, entry.name) == nullptr) {
                store.remove(entry.name); // It was excluded, and has been taken away.
            }
        }
        for (const Entry& entry : entries) {
            store.put(entry);
        }
    });
}

std::uint64_t merge(TournamentStore& store, std::span<const fs::path> shards) {
    std::uint64_t conflicts = 0;
    store.change([&] {
        for (const fs::path& path : shards) {
            // A shard that was killed as it began is blank.
            if (const TournamentStore shard(path, Database::Mode::Existing); !shard.is_blank()) {
                conflicts += merge_one(store, shard);
            }
        }
    });
    return conflicts;
}

} // namespace dagor::host
