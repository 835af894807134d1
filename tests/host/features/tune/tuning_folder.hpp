// Tunes the fixture `tunable` at D10, in a folder of its own.
#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <nlohmann/json.hpp>

#include <string>

namespace dagor::test {

using Json = nlohmann::json;

inline const Words small_run{"--population", "10", "--generations", "4", "--games", "20"};

struct TuningFolder {
    TempFolder folder;

    Words call(const std::string& settings) const {
        return {"tune",
                "--game",
                "d10",
                "--player",
                fixture("tunable") + ":" + settings,
                "--opponent",
                "uniform",
                "--random-plies",
                "0",
                "--seed",
                "1",
                "--out",
                folder / "best.json"};
    }

    Json tune(const std::string& settings, const Words& more) const {
        return run_host(call(settings) + more + Words{"--json"}).json();
    }

    std::string read(const std::string& name) const { return slurp(folder / name); }
};

} // namespace dagor::test
