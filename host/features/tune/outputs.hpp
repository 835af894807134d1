// The files of a run. They stand beside its parameter file, and are named after it.
#pragma once

#include "run.hpp"

#include <cstddef>
#include <filesystem>
#include <string_view>

namespace dagor::host::tune {

class Outputs {
public:
    /// Throws a Refusal, before any game is played, if `out` or a file beside it cannot be written,
    /// or if writing it would destroy a file of another kind.
    Outputs(fs::path out, const Plan& plan);

    /// The first population's is `out` itself.
    fs::path parameters(std::size_t population) const;
    fs::path history() const { return beside(".history.csv"); }
    fs::path plot() const { return beside(".history.svg"); }
    fs::path faults() const { return beside(".faults.log"); }
    fs::path checkpoint() const { return beside(".checkpoint.jsonl"); }

    /// All but the checkpoint. A run that was interrupted leaves its parameter files as they were.
    void write(const Tuning& tuning, const Findings& findings) const;

private:
    fs::path beside(std::string_view ending) const;

    fs::path out_;
};

/// The file then holds all of these bytes, or else what it held before. A link is followed.
void replace_file(const fs::path& path, std::string_view bytes);

} // namespace dagor::host::tune
