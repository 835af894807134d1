#include "tournament_options.hpp"

#include "base/hash.hpp"
#include "match/spec.hpp"
#include "match/starts.hpp"
#include "reporting.hpp"
#include "shared_options.hpp"
#include "tournament/adaptive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Words = std::vector<std::string>;

constexpr unsigned usual_games = 10;

/// The options that every shard of a run is given alike.
std::vector<Option> common_options() {
    std::vector<Option> options = options_of({
        game_options(),
        {{"format", "NAME", "round-robin (the default), gauntlet, swiss, knockout or adaptive"},
         {"games", "N", "For each pairing, at each size; default 10", "veces"},
         {"rounds", "N", "Of a Swiss; by default enough to leave one winner"},
         {"budget", "N", "The most games, if adaptive; by default a quarter of a round robin's"},
         {"challenger", "NAME", "Of a gauntlet; may be repeated. By default the first operand", "",
          true}},
        condition_options(),
        {{"one", "", "Take each DIR as one team's folder, and not as a class's"}, jobs_option()},
        limit_options(),
        {allow_unconfined_option()},
    });
    *std::ranges::find(options, "size", &Option::name) = {
        "size", "RxC", "The board; give several, as in 5x5,6x8, to play at each", "", true};
    return options;
}

/// The words that give these options again.
Words words_for(const Arguments& arguments, const std::vector<Option>& options) {
    Words words;
    for (const Option& option : options) {
        for (const std::string& value : arguments.all(option.name)) {
            words.push_back("--" + option.name + (value.empty() ? "" : "=" + value));
        }
    }
    return words;
}

Format read_format(const Arguments& arguments) {
    const Format format = *format_named(arguments.choice("format", format_names()));
    for (const auto& [option, owner] : {std::pair{"rounds", Format::Swiss},
                                        {"budget", Format::Adaptive},
                                        {"challenger", Format::Gauntlet}}) {
        if (arguments.has(option) && format != owner) {
            throw Refusal(fmt::format("--{} goes only with --format {}", option, name_of(owner)));
        }
    }
    if (has_rounds(format) && (arguments.has("shard") || arguments.has("slurm"))) {
        throw Refusal(fmt::format("{} cannot be sharded, since each round depends on the results "
                                  "of the last; play it on one machine, or use a round robin",
                                  noun_for(format)));
    }
    return format;
}

std::uint64_t read_seed(const Arguments& arguments, const Assignments& stored) {
    if (const auto seed = arguments.whole("seed", 0, std::numeric_limits<std::uint64_t>::max())) {
        return *seed;
    }
    if (!stored.empty()) {
        return plan_of(stored).seed;
    }
    if (read_shard(arguments).count > 1) {
        throw Refusal("--shard needs --seed, with the same number for every shard, so that all "
                      "meet the same starts");
    }
    return fresh_seed();
}

/// What the run itself writes.
std::vector<fs::path> own_files(const Arguments& arguments) {
    std::vector<fs::path> files{read_files_folder(arguments)};
    for (const char* option : {"db", "part-of", "csv", "cross-table", "records", "html"}) {
        std::ranges::transform(arguments.all(option), std::back_inserter(files), path_of);
    }
    return files;
}

std::vector<ConfiguredGame> read_games(const Arguments& arguments, const Catalog& catalog) {
    if (!arguments.has("size")) {
        return {read_game(arguments, catalog)};
    }
    const GamePlugin plugin = read_game_plugin(arguments, catalog);
    const std::string sizes = join(arguments.all("size"), ",");
    std::vector<ConfiguredGame> games;
    for (const std::string_view size : split(sizes, ',')) {
        Assignments settings = read_game_settings(arguments);
        settings.back() = {"size", std::string(trim(size))};
        ConfiguredGame game(plugin, settings, arguments.text("position").value_or(""));
        if (std::ranges::count(games, game.options(), &ConfiguredGame::options) > 0) {
            throw Refusal("--size has " + in_quotes(size) + " twice; for more games, use --games");
        }
        if (games.size() == Plan::max_sizes) {
            throw Refusal(fmt::format("--size takes up to {} sizes", Plan::max_sizes));
        }
        games.push_back(std::move(game));
    }
    return games;
}

} // namespace

std::vector<Option> tournament_options() {
    return options_of({
        {{"db", "FILE", "Where each game is stored as it ends; the same command resumes"}},
        common_options(),
        {{"forget", "NAME", "First drop a changed or withdrawn player's games; may be repeated", "",
          true},
         {"files", "DIR", "For the run's copies of the submissions; default FILE.files"},
         {"shard", "I/N", "Play share I, from 0, of N shares; `merge` joins them"},
         {"part-of", "FILE", "For a shard: keep to this file's players, and skip its games"},
         {"slurm", "N", "Submit N shards and their merge; words after -- go to sbatch"}},
        report_options(),
    });
}

Words read_players(const Arguments& arguments) {
    const Words& operands = arguments.operands();
    const auto end = std::ranges::find_if(operands, [&](const std::string& word) {
        return arguments.has("slurm") && word.starts_with('-');
    });
    return {operands.begin(), end};
}

Plan read_plan(const Arguments& arguments, const Assignments& stored) {
    return {.format = read_format(arguments),
            .games = static_cast<unsigned>(
                arguments.whole("games", 1, Plan::max_games).value_or(usual_games)),
            .seed = read_seed(arguments, stored),
            .shares_luck = !stored.empty() && plan_of(stored).shares_luck};
}

unsigned read_rounds(const Arguments& arguments, Format format, std::size_t players) {
    if (format != Format::Swiss) {
        return 0;
    }
    const auto rounds =
        arguments.whole("rounds", 1, 1'000'000).value_or(usual_swiss_rounds(players));
    if (rounds > most_swiss_rounds(players)) {
        throw Refusal(fmt::format("--rounds {} is too many: {} players have all met after {}; use "
                                  "fewer rounds, or a round robin",
                                  rounds, players, most_swiss_rounds(players)));
    }
    return static_cast<unsigned>(rounds);
}

std::uint64_t read_budget(const Arguments& arguments, const Plan& plan, std::size_t players) {
    if (plan.format != Format::Adaptive) {
        return 0;
    }
    const std::uint64_t budget =
        arguments.whole("budget", 1, 1'000'000'000).value_or(usual_budget(plan, players));
    if (budget < least_budget(plan, players)) {
        throw Refusal(fmt::format("--budget {} is too small: {} players need {} games for each to "
                                  "play at all, and the default is {}",
                                  budget, players, least_budget(plan, players),
                                  usual_budget(plan, players)));
    }
    return budget;
}

std::vector<Conditions> read_sizes(const Arguments& arguments, const Catalog& catalog,
                                   std::uint64_t seed) {
    const std::string readable_hash =
        hash_of_readable(read_limits(arguments), own_files(arguments));
    std::vector<Conditions> sizes;
    for (ConfiguredGame& game : read_games(arguments, catalog)) {
        Conditions& conditions = sizes.emplace_back(read_conditions(arguments, std::move(game)));
        conditions.seed = seed;
        conditions.readable_hash = readable_hash;
        if (!arguments.has("random-plies")) {
            vary_fixed_start(conditions);
        }
    }
    return sizes;
}

Shard read_shard(const Arguments& arguments) {
    const std::string text = arguments.text("shard").value_or("0/1");
    const auto parts = split(text, '/');
    const auto index = parse_integer<unsigned>(trim(parts.front()));
    const auto count = parse_integer<unsigned>(trim(parts.back()));
    if (parts.size() != 2 || !index || !count || *index >= *count || *count > Shard::max_count) {
        throw Refusal(fmt::format("--shard cannot be {}; it is I/N, with I from 0 to N-1 and N up "
                                  "to {}, so that four shards are 0/4 to 3/4",
                                  in_quotes(text), Shard::max_count));
    }
    return {*index, *count};
}

fs::path read_files_folder(const Arguments& arguments) {
    if (arguments.has("files")) {
        return path_of(arguments.required("files", "name a folder"));
    }
    const std::optional<std::string> whole = arguments.text("part-of");
    return (whole ? path_of(*whole) : read_store_path(arguments)).concat(".files");
}

std::optional<SlurmRequest> read_slurm_request(const Arguments& arguments) {
    const std::optional<std::uint64_t> shards = arguments.whole("slurm", 1, Shard::max_count);
    if (!shards) {
        return std::nullopt;
    }
    if (arguments.has("shard") || arguments.has("part-of")) {
        throw Refusal("--slurm makes its own shards, and so does not go with --shard or --part-of");
    }
    SlurmRequest request{
        .shards = static_cast<unsigned>(*shards),
        .store = read_store_path(arguments),
        .folder = read_files_folder(arguments),
        .options = words_for(arguments, options_of({common_options(), {{.name = "files"}}})),
        .operands = read_players(arguments),
        .merge_options = words_for(arguments, report_options()),
    };
    // The merge finds a game by its name, but has to be told of a file.
    if (arguments.has("html") && is_there(path_of(arguments.text("game").value_or("")))) {
        std::ranges::copy(words_for(arguments, {replayed_game_option()}),
                          std::back_inserter(request.merge_options));
    }
    const auto rest = std::span(arguments.operands()).subspan(request.operands.size());
    request.sbatch_options.assign(rest.begin(), rest.end());
    return request;
}

} // namespace dagor::host
