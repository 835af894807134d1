// The files of a run. They stand beside its parameter file, and are named after it.
#pragma once

#include "run.hpp"

#include <cstddef>
#include <filesystem>
#include <string_view>
#include <vector>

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
    fs::path checkpoint() const { return beside(".checkpoint.db"); }

    /// Every file that a run may write.
    std::vector<fs::path> all() const {
        return {parameters(0), parameters(1), history(), plot(), faults(), checkpoint()};
    }

    /// All but the checkpoint. A run that was interrupted leaves its parameter files as they were.
    void write(const Tuning& tuning, const Findings& findings) const;

private:
    fs::path beside(std::string_view ending) const;

    fs::path out_;
};

} // namespace dagor::host::tune
