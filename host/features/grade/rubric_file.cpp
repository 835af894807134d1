// Reads a rubric from its TOML file.
#include "base/text.hpp"
#include "match/fields.hpp"
#include "plugin/warnings.hpp"
#include "python/interpreter.hpp"
#include "rubric.hpp"
#include "submissions/fingerprint.hpp"
#include "submissions/intake.hpp"
#include "toml/section.hpp"

#include <dagor/encoding.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <limits>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace dagor::host {
namespace {

std::vector<ConditionField> rubric_fields() {
    return condition_fields({FieldGroup::Time, FieldGroup::Start, FieldGroup::Resources});
}

/// The keys that a test may have, or take from the top of the file, and then `more`.
std::vector<std::string> shared_keys_and(std::initializer_list<std::string> more) {
    std::vector<std::string> keys{"opponent",   "games",   "min_score", "partial_from",
                                  "max_faults", "points",  "size",      "options",
                                  "visibility", "measure", "luck_free"};
    for (const ConditionField& field : rubric_fields()) {
        keys.push_back(field.key());
    }
    keys.insert(keys.end(), more);
    return keys;
}

/// Runs `work`, and puts the section's line in front of its Refusal.
template <class Work> auto at(const Section& section, Work&& work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        section.refuse(refusal.what());
    }
}

/// A test's own keys, and behind them those at the top of the file.
struct Keys {
    const Section& own;
    const Section& top;

    const Section* find(std::string_view key) const {
        return own.find(key) != nullptr ? own.find(key) : top.find(key);
    }

    const Section& required(std::string_view key, std::string_view example) const {
        if (find(key) == nullptr) {
            own.refuse(
                fmt::format("this test has no {0}; add a line such as {0} = {1}", key, example));
        }
        return *find(key);
    }

    std::optional<std::uint64_t> whole(std::string_view key, std::uint64_t min,
                                       std::uint64_t max) const {
        return find(key) != nullptr ? std::optional(find(key)->whole(min, max)) : std::nullopt;
    }

    std::string text(std::string_view key) const {
        return find(key) != nullptr ? find(key)->text() : "";
    }
};

Marking marking_of(const Keys& keys) {
    Marking marking{.points = keys.required("points", "40").number(0, 1e6),
                    .min_score = keys.required("min_score", "0.6").share(),
                    .max_faults = keys.whole("max_faults", 0, 1'000'000)};
    if (const Section* measure = keys.find("measure")) {
        const std::vector<std::string> names{"score", "converted", "kept", "of_perfect"};
        const auto named = std::ranges::find(names, measure->choice(names));
        marking.measure = static_cast<Measure>(named - names.begin());
    }
    if (const Section* from = keys.find("partial_from")) {
        marking.partial_from = from->share();
        if (*marking.partial_from >= marking.min_score) {
            from->refuse("partial_from has to be less than min_score");
        }
    }
    return marking;
}

class Reader {
public:
    Reader(const fs::path& path, const Catalog& catalog, const Limits& limits)
        : folder_(fs::absolute(path).parent_path()), catalog_(&catalog), limits_(&limits) {}

    Rubric read(const Section& top) const {
        top.allow_only(
            shared_keys_and({"game", "seed", "test", "similarity", "player", "languages",
                             "compiler_flags", "headers", "language", "deadline", "late_penalty"}));
        const GamePlugin game = game_of(top);
        Rubric rubric{Keys{top, top}.whole("seed", 0, std::numeric_limits<std::uint64_t>::max())};
        rubric.player_rules = player_rules_of(top);
        if (!game.shipped) { // The class cannot play without it.
            rubric.player_rules.handed_out.insert(
                fingerprint_of(game.file->path, read_file(game.file->path, PluginFile::max_size)));
        }
        std::set<std::string> names;
        const Section* tests = top.find("test");
        for (const Section& own : tests != nullptr ? tests->items() : std::vector<Section>()) {
            own.allow_only(shared_keys_and({"name"}));
            if (const Section* packages = own.find("python_packages")) {
                packages->refuse(
                    "python_packages is for all tests; move it to the top of the file");
            }
            rubric.tests.push_back(test_of({own, top}, game, rubric.player_rules));
            if (const std::string& name = rubric.tests.back().name;
                !names.insert(lower(name)).second) {
                own.refuse("two tests are called " + in_quotes(name) + "; give each its own name");
            }
        }
        if (rubric.tests.empty()) {
            throw Refusal("it has no test; start one with a line [[test]]");
        }
        if (const Section* similarity = top.find("similarity")) {
            read_similarity(*similarity, rubric);
        }
        read_course_rules(top, rubric);
        return rubric;
    }

    Conditions shared_conditions(const Section& top) const {
        return conditions_of({top, top}, game_of(top));
    }

private:
    /// The path of a file beside the rubric, or else the text as it is.
    std::string located(const std::string& text) const {
        std::error_code ignored;
        const fs::path path = (folder_ / path_of(text)).lexically_normal();
        return fs::is_regular_file(path, ignored) ? text_of(path) : text;
    }

    CatalogEntry resolve(PluginKind kind, const std::string& text) const {
        const std::optional<CatalogEntry> named = catalog_->find(kind, text);
        const fs::path beside = (folder_ / path_of(text)).lexically_normal();
        return catalog_->resolve(kind, !named && is_there(beside) ? text_of(beside) : text);
    }

    GamePlugin game_of(const Section& top) const {
        const Section* game = top.find("game");
        if (game == nullptr) {
            throw Refusal(R"(it names no game; start it with a line such as game = "caballos")");
        }
        const std::string& name = game->text();
        GamePlugin plugin =
            at(*game, [&] { return load_game(resolve(PluginKind::Game, name), *limits_); });
        if (const std::vector<std::string> errors = errors_in(*plugin.file); !errors.empty()) {
            game->refuse(fmt::format("this game would give wrong grades. {} Run `dagor-host check` "
                                     "on it",
                                     errors.front()));
        }
        return plugin;
    }

    Assignments options_of(const Keys& keys) const {
        Assignments options;
        for (const Section* section : {&keys.top, &keys.own}) {
            if (const Section* table = section->find("options")) {
                if (table->shape != Section::Shape::Table) {
                    table->refuse(R"(options is a table, as in options = { variant = "russian" })");
                }
                for (const Section& option : table->parts) {
                    options.push_back({option.key, located(option.text())});
                }
            }
            if (const Section* size = section->find("size")) {
                options.push_back({"size", size->text()});
            }
        }
        return options;
    }

    Conditions conditions_of(const Keys& keys, const GamePlugin& game) const {
        const Assignments options = options_of(keys);
        const std::string position = keys.text("position");
        Conditions conditions{
            at(keys.own, [&] { return ConfiguredGame(game, options, position); })};
        conditions.limits = *limits_;
        const std::vector<ConditionField> fields = rubric_fields();
        read_fields(conditions, [&](const ConditionField& field) {
            const Section* given = keys.find(field.key());
            const bool counts = given != nullptr &&
                                std::ranges::count(fields, field.name, &ConditionField::name) > 0 &&
                                !(field.name == "position" && position.empty());
            std::vector<TypedValue> values;
            for (const Section& one : !counts         ? std::vector<Section>()
                                      : field.repeats ? given->items()
                                                      : std::vector{*given}) {
                values.push_back(one.typed());
            }
            return values;
        });
        for (std::string& package : conditions.limits.python_packages) {
            if (const fs::path beside = folder_ / path_of(package);
                !is_package_name(package) && is_there(beside)) {
                package = text_of(fs::canonical(beside));
            }
        }
        at(keys.own, [&] { opening_of(conditions, 0); });
        return conditions;
    }

    Entrant opponent_of(const std::string& text, const Conditions& conditions,
                        const PlayerRules& rules) const {
        const std::size_t file = text.rfind(":@");
        const PlayerSpec spec = parse_player_spec(
            file == std::string::npos ? located(text)
                                      : text.substr(0, file + 2) + located(text.substr(file + 2)));
        if (same_name(spec.target, "human")) {
            throw Refusal("the opponent cannot be a person");
        }
        const CatalogEntry entry = resolve(PluginKind::Player, spec.target);
        Assignments settings = entry.implied;
        settings.insert(settings.end(), spec.settings.begin(), spec.settings.end());
        const PlayerRules building{.compiler_flags = rules.compiler_flags,
                                   .header_folders = rules.header_folders};
        Entrant opponent = load_player({entry.target(), settings}, *catalog_, conditions.game,
                                       {conditions.limits}, {.rules = building});
        if (opponent.broken) {
            throw Refusal(fmt::format("before any game, the opponent {} {}", opponent.name,
                                      opponent.broken->what()));
        }
        return opponent;
    }

    RubricTest test_of(const Keys& keys, const GamePlugin& game, const PlayerRules& rules) const {
        RubricTest test{printable_line(keys.text("name")), conditions_of(keys, game)};
        const Section& opponent = keys.required("opponent", R"("random")");
        const std::string& spec = opponent.text();
        test.opponent = at(opponent, [&] { return opponent_of(spec, test.conditions, rules); });
        test.name = test.name.empty() ? "against " + printable_line(spec) : test.name;
        test.games = keys.whole("games", 1, 1'000'000).value_or(test.games);
        test.marking = marking_of(keys);
        const Section* luck_free = keys.find("luck_free");
        test.luck_free = (luck_free != nullptr && luck_free->choice({"true", "false"}) == "true") ||
                         test.marking.measure != Measure::Score;
        if (const Section* visibility = keys.find("visibility")) {
            test.visibility =
                visibility->choice({"visible", "after_due_date", "after_published", "hidden"});
        }
        return test;
    }

    PlayerRules player_rules_of(const Section& top) const {
        const auto items = [&](const char* key) {
            return top.find(key) != nullptr ? top.find(key)->items() : std::vector<Section>();
        };
        PlayerRules rules{Keys{top, top}.text("player")};
        for (const Section& language : items("languages")) {
            rules.languages.push_back(
                same_name(language.text(), "cpp") ? "c++" : language.choice(language_names()));
        }
        for (const Section& flags : items("compiler_flags")) {
            for (const std::string_view flag : words(flags.text())) {
                rules.compiler_flags.emplace_back(flag);
            }
        }
        for (const Section& headers : items("headers")) {
            const fs::path folder = folder_ / path_of(headers.text());
            if (std::error_code error; !fs::is_directory(folder, error)) {
                headers.typed().refuse("there is no such folder beside the rubric");
            }
            // A compiler's messages would show a student any file in it.
            if (holds(folder, folder_)) {
                headers.typed().refuse(
                    "that folder holds the rubric too; give the headers one of their own");
            }
            rules.header_folders.push_back(text_of(fs::canonical(folder)));
        }
        return rules;
    }

    static void read_course_rules(const Section& top, Rubric& rubric) {
        if (const Section* language = top.find("language")) {
            rubric.in_spanish = language->choice({"en", "es"}) == "es";
        }
        if (const Section* penalty = top.find("late_penalty")) {
            rubric.late_penalty = penalty->share();
            if (rubric.late_penalty == 1 && !penalty->text().ends_with('%')) {
                penalty->typed().refuse(
                    R"(it is a share for each day, and not points; write "1%" or "100%")");
            }
        }
        if (const Section* deadline = top.find("deadline")) {
            rubric.deadline = read_moment(deadline->typed());
        }
    }

    void read_similarity(const Section& section, Rubric& rubric) const {
        section.allow_only({"probes", "handed_out"});
        rubric.probes = Keys{section, section}.whole("probes", 0, 10'000).value_or(rubric.probes);
        const Section* files = section.find("handed_out");
        for (const Section& file : files != nullptr ? files->items() : std::vector<Section>()) {
            const fs::path path = path_of(located(file.text()));
            const std::string bytes =
                at(file, [&] { return read_file(path, PluginFile::max_size); });
            rubric.player_rules.handed_out.insert(fingerprint_of(path, bytes));
            rubric.handed_out_texts[text_of(path)] = decode_text(bytes);
        }
    }

    fs::path folder_;
    const Catalog* catalog_;
    const Limits* limits_;
};

/// Runs `read` on the file's table, and puts the file's name in front of its Refusal.
template <class Read> auto from_file(const fs::path& path, Read&& read) {
    const std::string text = read_text_file(path, Rubric::max_size);
    try {
        return read(parse_toml(text));
    } catch (const Refusal& refusal) {
        throw Refusal("rubric " + in_quotes(text_of(path), 400) + ": " + refusal.what());
    }
}

} // namespace

Rubric read_rubric(const fs::path& path, const Catalog& catalog, const Limits& limits) {
    return from_file(path,
                     [&](const Section& top) { return Reader(path, catalog, limits).read(top); });
}

Conditions read_shared_conditions(const fs::path& path, const Catalog& catalog,
                                  const Limits& limits) {
    return from_file(path, [&](const Section& top) {
        return Reader(path, catalog, limits).shared_conditions(top);
    });
}

} // namespace dagor::host
