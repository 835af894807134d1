// What the host and a worker say to each other.
//
// Each player that is not trusted runs in a worker: a small program that the host starts, which
// confines itself and only then loads the plugin. The host asks, and the worker answers once:
//
//     Start    StartRequest                 Done, once it is confined
//     Load                                  Done: Description
//     Probe    Assignments                  Done: the Parameters that a player object declares
//     Create   CreateRequest                Done
//     Choose   a turn, see TurnHeader       Done: Choice
//     End      a turn                       Done
//     Try      TrialRequest                 Done: what is wrong with the game, or an empty text
//     Run      RunRequest                   none: the worker becomes that program
//     Become   RunRequest                   one empty line: the worker becomes a player by lines
//
// In place of Done it may answer Failed, with an Answer, or Crashed, with an os::Crash. The plugin
// shares the worker's memory, so any answer may be forged. That gains it nothing: the referee
// checks the move, the kernel keeps the time, and no request holds a secret. Start is a request of
// its own because no plugin has run yet, so its failure is surely the machine's.
#pragma once

#include "os/command.hpp"
#include "os/sandbox.hpp"
#include "plugin/description.hpp"
#include "plugin/instance.hpp"
#include "worker/wire.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

inline constexpr std::size_t max_reply_size = std::size_t{1} << 16;

// The places of the snapshots that a worker is started with.
inline constexpr int plugin_snapshot = 0;
inline constexpr int game_snapshot = 1;

struct StartRequest {
    os::Sandbox sandbox;
    /// The configured game. Without one, the plugin can only be described.
    std::string game;
    std::string working_folder; ///< Empty for none.
};

struct CreateRequest {
    std::array<std::string, 2> names; ///< By seat.
    Assignments settings;
    bool keep_state = false;
    bool keep_drawings = false;
};

/// For a game plugin: one seeded game of its conformance test.
struct TrialRequest {
    static constexpr std::string_view step_mark = "step: ";

    Assignments options;
    std::uint64_t seed = 0;
    bool print_steps = false; ///< Each on a line of its own, after the mark.
};

struct RunRequest {
    /// The exit status if the program cannot be started. The system's loader uses it too.
    static constexpr int not_started = 127;

    os::Sandbox sandbox;
    os::Command command;
    std::string folder;
};

/// The part of a turn that has a fixed size. The state and the legal moves follow it; then, in a
/// game without secrets, the start if this is the worker's first turn, and the moves since its
/// last.
struct TurnHeader {
    double cpu_deadline; ///< On the worker's own CPU clock.
    double clock;
    double increment;
    std::uint64_t seed;
    dagor_seat seat;
    dagor_outcome outcome;
    std::uint32_t move_count;
    std::uint32_t moves_played;
    std::uint32_t move_limit;
    std::uint32_t reserved;
};

namespace os {
template <class Wire> void transfer(Wire& wire, Sandbox& it) {
    wire(it.memory, it.filter, it.limit_files, it.readable, it.writable, it.cpu_seconds,
         it.may_reserve, it.start_key);
}
} // namespace os

template <class Wire> void transfer(Wire& wire, StartRequest& it) {
    wire(it.sandbox, it.game, it.working_folder);
}

template <class Wire> void transfer(Wire& wire, CreateRequest& it) {
    wire(it.names[0], it.names[1], it.settings, it.keep_state, it.keep_drawings);
}

template <class Wire> void transfer(Wire& wire, TrialRequest& it) {
    wire(it.options, it.seed, it.print_steps);
}

template <class Wire> void transfer(Wire& wire, RunRequest& it) {
    wire(it.sandbox, it.command.words, it.command.environment, it.folder);
}

template <class Wire> void transfer(Wire& wire, Assignment& it) { wire(it.name, it.value); }

template <class Wire> void transfer(Wire& wire, Answer& it) { wire(it.status, it.message); }

template <class Wire> void transfer(Wire& wire, Description& it) {
    wire(it.is_game, it.name, it.summary, it.aliases, it.layout, it.test_options);
}

template <class Wire> void transfer(Wire& wire, Parameter& it) {
    wire(it.name, it.summary, it.type, it.flags, it.min, it.max, it.choices, it.preset, it.value,
         it.number);
}

template <class Wire> void transfer(Wire& wire, Choice& it) {
    wire(it.move, it.reported);
    if (it.reported) {
        wire(it.report);
    }
    wire(it.drawing);
}

/// Writes the turns of one game, each with only what the worker has not had yet.
class TurnWriter {
public:
    explicit TurnWriter(std::size_t state_size) : state_size_(state_size) {}

    void write(Writer& writer, const dagor_turn& turn, double cpu_deadline);

private:
    std::size_t state_size_;
    bool started_ = false;
    std::uint32_t history_sent_ = 0;
};

/// Puts the turns of one game together again.
class TurnReader {
public:
    TurnReader(const AnyGame& game, std::array<std::string, 2> names);

    /// Valid until the next call.
    const dagor_turn& read(Reader& reader);

    double cpu_deadline() const { return cpu_deadline_; }

private:
    std::array<std::string, 2> names_;
    bool has_history_;
    bool started_ = false;
    AnyState start_;
    AnyState state_;
    std::vector<dagor_move> moves_;
    std::vector<dagor_move> history_;
    double cpu_deadline_ = 0;
    dagor_turn turn_{};
};

} // namespace dagor::host
