// A folder of submissions, and the commands that a tournament's tests run beside it.
#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <nlohmann/json.hpp>

#include <initializer_list>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace dagor::test {

using Json = nlohmann::json;

/// The command for a Classroom's folder. Later options override these.
inline Words tournament(const std::string& db, const Words& more = {}) {
    return Words{"tournament", "--game", "gato",   "--db", db,      "class",
                 "--games",    "4",      "--seed", "5",    "--json"} +
           more;
}

class Classroom : public TempFolder {
public:
    /// Each is a copy of tests/fixtures/contestant.cpp, and plays as its name says.
    explicit Classroom(std::initializer_list<std::string> names) {
        for (const std::string& name : names) {
            hand_in(name);
        }
    }

    /// A plugin with another `version` has another hash.
    void hand_in(const std::string& name, const std::string& version = "") const {
        write("class/" + name + ".so", slurp(fixture("contestant")) + version);
    }

    Launch here() const { return {.folder = path()}; }
    Run run(const Words& words) const { return run_host(words, here()); }

    /// The JSON of a command that has to succeed.
    Json json(const Words& words) const {
        const Run result = run(words);
        INFO(result.err);
        REQUIRE(result.status == 0);
        return result.json();
    }

    /// The message of a command that has to be refused.
    std::string refusal(const Words& words) const {
        const Run result = run(words);
        INFO(result.out + result.err);
        REQUIRE(result.status == 2);
        return result.err;
    }

    /// 0 if the file does not open.
    int games_in(const std::string& db) const {
        const Run result = run({"report", "--db", db, "--json"});
        return result.status == 0 ? result.json()["games"].get<int>() : 0;
    }

    /// All that is stored, without the times of slow moves.
    std::vector<Json> records(const std::string& db, const Words& more = {}) const {
        json(Words{"report", "--db", db, "--records", "games.jsonl", "--json"} + more);
        std::vector<Json> all;
        std::istringstream lines(slurp(*this / "games.jsonl"));
        for (std::string line; std::getline(lines, line);) {
            all.emplace_back(Json::parse(line)).erase("seconds");
        }
        return all;
    }
};

inline Json row_of(const Json& summary, const std::string& name) {
    for (const Json& row : summary["standings"]) {
        if (row["name"] == name) {
            return row;
        }
    }
    throw std::runtime_error("no row for " + name + " in " + summary.dump());
}

} // namespace dagor::test
