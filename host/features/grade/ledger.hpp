// Keeps each result as soon as it is known, under a hash of all that decided it. So a run that was
// stopped goes on where it was, a late entry plays only its own games, a new marking plays none,
// and no result outlives a change to a player or to its conditions.
#pragma once

#include "base/file_store.hpp"
#include "grade.hpp"
#include "match/table.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>

namespace dagor::host {

class Ledger {
public:
    /// With `afresh`, it finds no result of an earlier run's.
    Ledger(FileStore store, bool afresh) : store_(std::move(store)), afresh_(afresh) {}

    static std::string key_for(const Conditions& conditions, Pairing pairing, std::uint64_t games);

    /// For a rubric that has no seed: a fresh one the first time, and then the same again.
    std::uint64_t seed() const;

    /// A damaged entry counts as none.
    std::optional<TestResult> find_result(const std::string& key) const;
    std::optional<Answers> find_answers(const std::string& key) const;

    void keep(const std::string& key, const TestResult& result) const;
    void keep(const std::string& key, const Answers& answers) const;

private:
    fs::path file_for(const std::string& key) const { return store_.root() / "results" / key; }
    template <class Read> auto find(const std::string& key, Read&& read) const;

    FileStore store_;
    bool afresh_;
};

} // namespace dagor::host
