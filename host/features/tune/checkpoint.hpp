// Keeps each generation as it ends, so that a run that was stopped goes on where it was.
#pragma once

#include "evolution.hpp"
#include "store/game_store.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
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
    void take_up(const Tuning& tuning, bool any_seed);
    void set_note(const std::string& name, const std::string& value);

    fs::path path_;
    Assignments settings_;
    std::uint64_t seed_;
    std::vector<Generation> history_;
    std::optional<GameStore> store_;
    bool is_ours_ = false; ///< The store holds this search, and not one that is to be given up.
};

} // namespace dagor::host::tune
