// One game as it is stored: options, seed and texts, and never a raw state.
// docs/students/records.md has the format.
#pragma once

#include "plugin/fault.hpp"
#include "plugin/settings.hpp"

#include <dagor/core.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {

struct SearchReport {
    unsigned depth = 0;
    std::uint64_t nodes = 0;
    double score = 0;
    bool exact = false;
};

struct MoveNote {
    double seconds = 0;
    std::optional<SearchReport> report;
    std::vector<std::string> drawing{}; ///< Its items, as in dagor/abi/drawing.h.
};

struct RecordedPlayer {
    std::string name;
    std::string hash; ///< Of its file. Empty for a person.
    Assignments settings;
    std::vector<std::pair<std::string, double>> metrics;
};

struct Record {
    static constexpr int format = 1;

    std::string game;
    unsigned rules_version = 1;
    Assignments options;
    std::uint64_t index = 0;
    std::uint64_t seed = 0;
    std::string start;
    unsigned move_limit = 0; ///< 0 if there was none, or it is not known.
    Assignments limits;      ///< On time and memory, where they were not the defaults.
    std::array<RecordedPlayer, 2> players; ///< By seat.
    std::vector<std::string> moves;
    std::vector<MoveNote> notes; ///< One for each move, or none.
    Outcome outcome = Outcome::Ongoing;
    Reason reason = Reason::Rules;
    std::string message; ///< A fault's.
};

/// One line of JSON, without its end.
std::string format_record(const Record& record);

/// Checks the shape, not the moves. Throws a Refusal that names the key at fault.
Record parse_record(std::string_view line);

} // namespace dagor::host
