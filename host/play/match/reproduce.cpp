#include "match/reproduce.hpp"

#include "plugin/installation.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {
namespace {

std::string spec_of(const Entrant& entrant) {
    return entrant.target +
           (entrant.settings.empty() ? "" : ":" + format_assignments(entrant.settings));
}

std::string format_limit(double seconds) {
    return seconds == unlimited ? "0" : format_number(seconds);
}

class CommandLine {
public:
    explicit CommandLine(std::string program) : text_(std::move(program)) {}

    void add(std::string_view option, std::string_view value) {
        text_.append(" ").append(option).append(" ").append(shell_word(value));
    }

    void add_if(bool wanted, std::string_view option, std::string_view value) {
        if (wanted) {
            add(option, value);
        }
    }

    void flag_if(bool wanted, std::string_view option) {
        text_.append(wanted ? " " : "").append(wanted ? option : "");
    }

    const std::string& text() const { return text_; }

private:
    std::string text_;
};

void add_limits(CommandLine& line, const Limits& limits) {
    const Limits usual;
    line.add_if(limits.memory != usual.memory, "--memory",
                std::to_string(limits.memory / mebibyte));
    line.add_if(limits.load_seconds != usual.load_seconds, "--load-time",
                format_limit(limits.load_seconds));
    for (const std::string& path : limits.readable) {
        line.add("--allow-read", path);
    }
    line.flag_if(usual.protections.system_calls && !limits.protections.system_calls,
                 "--no-confine");
}

} // namespace

std::string command_for_game(const Conditions& conditions, Pairing pairing, std::uint64_t index,
                             const std::string& program) {
    const ConfiguredGame& game = conditions.game;
    CommandLine line(program.empty() ? shell_word(text_of(Installation().host())) : program);
    line.add("--game", game.plugin().target);
    for (const auto& [name, value] : game.options()) {
        line.add_if(!value.empty(), "-o", std::string(name).append("=").append(value));
    }
    line.add("--p1", spec_of(*pairing[0]));
    line.add("--p2", spec_of(*pairing[1]));
    line.add("--seed", std::to_string(conditions.seed));
    // A player that keeps its state comes to this game only through the ones before it.
    line.add(conditions.keep_state ? "--games" : "--only", std::to_string(index + 1));
    line.flag_if(conditions.keep_state, "--keep-state");
    line.flag_if(conditions.fixed_seats, "--fixed-seats");
    if (conditions.position) {
        line.add("--position", game.rules().format_state(*conditions.position));
    }
    line.add_if(conditions.random_plies > 0, "--random-plies",
                std::to_string(conditions.random_plies));
    line.add_if(conditions.skip_decided > 0, "--skip-decided",
                std::to_string(conditions.skip_decided));
    line.add_if(conditions.move_limit != game.rules().table().move_limit, "--max-moves",
                std::to_string(conditions.move_limit));
    const TimeControl& time = conditions.time;
    const bool has_clock = time.clock != unlimited;
    line.add_if(has_clock, "--clock",
                format_limit(time.clock) + "+" + format_number(time.increment));
    line.add_if(time.per_move != (has_clock ? unlimited : TimeControl().per_move), "--move-time",
                format_limit(time.per_move));
    add_limits(line, conditions.limits);
    return line.text();
}

} // namespace dagor::host
