#include "match/fields.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Texts = ConditionField::Texts;
using enum FieldGroup;

/// People write 0 for no limit.
double limit_from(const TypedValue& value) {
    if (const double seconds = value.seconds(); seconds > 0) {
        return seconds;
    }
    return unlimited;
}

std::string limit_text(double seconds) { return format_number(seconds == unlimited ? 0 : seconds); }

Texts text_if(bool wanted, std::string text = "true") {
    return wanted ? Texts{std::move(text)} : Texts();
}

void read_clock(TimeControl& time, const TypedValue& value) {
    const auto parts = split(value.text, '+');
    const auto part = [&](std::size_t place) {
        return place < parts.size() ? parse_seconds(parts[place]).value_or(-1) : 0;
    };
    if (parts.size() > 2 || part(0) <= 0 || part(1) < 0 ||
        (!value.takes_comma && value.text.find(',') != std::string::npos)) {
        value.refuse("it is seconds for the game, and perhaps for each move, as in 60+0.5");
    }
    time.per_move = unlimited; // Unless move-time is given too, which is read later.
    time.clock = part(0);
    time.increment = part(1);
}

Texts write_clock(const Conditions& conditions) {
    const TimeControl& time = conditions.time;
    return text_if(time.clock != unlimited,
                   limit_text(time.clock) +
                       (time.increment > 0 ? "+" + format_number(time.increment) : ""));
}

void read_position(Conditions& conditions, const TypedValue& value) {
    try {
        conditions.position = conditions.game.parse_position(value.text);
    } catch (const Refusal& refusal) {
        throw Refusal(value.label + ": " + refusal.what());
    }
    if (conditions.game.rules().outcome(*conditions.position) != Outcome::Ongoing) {
        value.refuse("the game is already over at this position");
    }
}

Texts write_position(const Conditions& conditions) {
    return conditions.position ? Texts{conditions.game.rules().format_state(*conditions.position)}
                               : Texts();
}

void read_readable(Limits& limits, const TypedValue& value) {
    if (!is_there(path_of(value.text))) {
        throw Refusal(value.label + ": there is no file or folder " + in_quotes(value.text));
    }
    limits.readable.push_back(text_of(fs::canonical(path_of(value.text))));
}

Texts write_confinement(const Conditions& conditions) {
    const os::Protections& on = conditions.limits.protections;
    return text_if(!on.complete(), on.system_calls ? "in part" : "true");
}

std::vector<ConditionField> make_fields() {
    return {
        {"clock", "S[+S]", "CPU time for a whole game, plus some for each move: 60+0.5", Time,
         read_clock, write_clock},
        {"move-time", "SECONDS", "CPU time for a move; default 2, and 0 is no limit", Time,
         +[](TimeControl& to, const TypedValue& value) { to.per_move = limit_from(value); },
         [](const Conditions& of) { return Texts{limit_text(of.time.per_move)}; }, "delta-max"},
        {"time-bank", "SECONDS", "CPU time for a whole game, on which slow moves may draw", Time,
         +[](TimeControl& to, const TypedValue& value) { to.bank = value.seconds(); },
         [](const Conditions& of) {
             return text_if(of.time.bank > 0, format_number(of.time.bank));
         }},
        {"max-moves", "N", "A draw after N moves, 0 for never; the game has a default", Start,
         +[](Conditions& to, const TypedValue& value) {
             to.move_limit = value.whole(0, 100'000'000);
         },
         [](const Conditions& of) { return Texts{std::to_string(of.move_limit)}; }, "tiros-max"},
        {"position", "TEXT", "Start from this position, which implies the size", Start,
         read_position, write_position},
        {"random-plies", "N", "Start after N random moves", Start,
         +[](Conditions& to, const TypedValue& value) { to.random_plies = value.whole(0, 10'000); },
         [](const Conditions& of) { return Texts{std::to_string(of.random_plies)}; }},
        {"skip-decided", "N", "Use no start that one side can win within N moves of both", Start,
         +[](Conditions& to, const TypedValue& value) { to.skip_decided = value.whole(0, 100); },
         [](const Conditions& of) { return Texts{std::to_string(of.skip_decided)}; }},
        {"seed", "N", "The same seed gives the same games; by default a fresh one", Seed,
         +[](Conditions& to, const TypedValue& value) { to.seed = value.whole(); },
         [](const Conditions& of) { return Texts{std::to_string(of.seed)}; }},
        {"player-seed", "N", "Other random numbers for the players, on the same starts", Match,
         +[](Conditions& to, const TypedValue& value) { to.player_seed = value.whole(); },
         [](const Conditions& of) {
             return text_if(of.player_seed.has_value(), std::to_string(of.player_seed.value_or(0)));
         }},
        {"openings", "FILE", "Take the starts from a file: a position or some moves on each line",
         Match,
         +[](Conditions& to, const TypedValue& value) {
             to.openings = std::make_shared<const OpeningsFile>(
                 read_openings(value.text, to.game, to.position));
         },
         [](const Conditions& of) { return of.openings ? Texts{of.openings->path} : Texts(); }},
        {"fixed-seats", "", "Never swap seats, and give each game a start of its own", Match,
         +[](Conditions& to, const TypedValue&) { to.fixed_seats = true; },
         [](const Conditions& of) { return text_if(of.fixed_seats); }},
        {"keep-state", "", "Keep each player object, and so play one game at a time", Match,
         +[](Conditions& to, const TypedValue&) { to.keep_state = true; },
         [](const Conditions& of) { return text_if(of.keep_state); }},
        {"memory", "MIB", "Memory for each player; default 1024", Resources,
         +[](Limits& to, const TypedValue& value) {
             to.memory = value.whole(16, 1 << 24) * mebibyte;
         },
         [](const Conditions& of) { return Texts{std::to_string(of.limits.memory / mebibyte)}; }},
        {"load-time", "SECONDS", "Time to load, and to make each player object; default 5",
         Resources,
         +[](Limits& to, const TypedValue& value) { to.load_seconds = limit_from(value); },
         [](const Conditions& of) { return Texts{limit_text(of.limits.load_seconds)}; }},
        {"python-packages", "NAME", "Let Python players import this package; may be repeated",
         Resources,
         +[](Limits& to, const TypedValue& value) { to.python_packages.push_back(value.text); },
         [](const Conditions& of) { return of.limits.python_packages; }, "", true},
        {"allow-read", "PATH", "Let players read this file or folder; may be repeated", Sandbox,
         read_readable, [](const Conditions& of) { return of.limits.readable; }, "", true},
        {"no-confine", "", "Let players use files, the network and other programs", Sandbox,
         +[](Limits& to, const TypedValue&) { to.protections = {}; }, write_confinement},
    };
}

} // namespace

std::string ConditionField::key() const {
    std::string key = name;
    std::ranges::replace(key, '-', '_');
    return key;
}

std::span<const ConditionField> condition_fields() {
    static const std::vector<ConditionField> fields = make_fields();
    return fields;
}

std::vector<ConditionField> condition_fields(std::initializer_list<FieldGroup> groups) {
    std::vector<ConditionField> fields;
    std::ranges::copy_if(
        condition_fields(), std::back_inserter(fields),
        [&](const ConditionField& field) { return std::ranges::count(groups, field.group) > 0; });
    return fields;
}

void read_fields(Conditions& conditions, const GivenValues& given) {
    read_part(conditions, given);
    read_part(conditions.time, given);
    read_part(conditions.limits, given);
}

std::vector<ConditionField> changed_fields(const Conditions& conditions) {
    Conditions usual{.game = conditions.game, .seed = ~conditions.seed}; // A seed has no default.
    if (conditions.time.clock != unlimited) {
        usual.time.per_move = unlimited;
    }
    std::vector<ConditionField> fields;
    std::ranges::copy_if(
        condition_fields(), std::back_inserter(fields),
        [&](const ConditionField& field) { return field.write(conditions) != field.write(usual); });
    return fields;
}

} // namespace dagor::host
