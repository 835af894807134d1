// Keeps each generation as it ends, so that a run that was stopped goes on where it was.
//
// The file has a line of JSON with all that decides the search, one for each generation, and a last
// one once the run has finished. A line that is torn or damaged is dropped with all after it, and
// those generations are played again.
#pragma once

#include "evolution.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host::tune {

struct Resumption {
    bool any_seed = false; ///< None was asked for, so the stored one will do.
    bool restart = false;  ///< Whatever is stored is given up.
};

class Checkpoint {
public:
    /// Takes up the stored search if it is this one. Any other is given up if it had finished, and
    /// gets a Refusal that names the differences if it had not. Nothing is written until add().
    Checkpoint(fs::path path, const Tuning& tuning, Resumption resumption);

    /// The stored search's if that was taken up, and else the tuning's.
    std::uint64_t seed() const { return seed_; }
    std::span<const Generation> history() const { return history_; }

    void add(Generation generation);
    void finish();

private:
    void take_up(std::string_view text, const Tuning& tuning, bool any_seed);
    void append(const std::string& line);

    fs::path path_;
    Assignments settings_;
    std::uint64_t seed_;
    std::vector<Generation> history_;
    std::optional<OutputFile> file_;
};

} // namespace dagor::host::tune
