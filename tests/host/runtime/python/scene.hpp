// A folder of Python players, and matches between them and `random`.
#pragma once

#include "tests/host/runtime/python/python.hpp"
#include "tests/support/catch.hpp"

#include <dagor/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::test {

/// An Orugas player that runs `body`, one line of Python, and then makes the first move.
inline std::string player_class(const std::string& body = "pass",
                                const std::string& name = "Equipo") {
    return "class " + name + "(JugadorOrugas):\n    def tira(self, posicion):\n        " + body +
           "\n        return self.posiciones_siguientes(posicion)[0]\n";
}

/// The same as a whole file, in which `body` is line 4.
inline std::string player(const std::string& body = "pass") {
    return "from dagor import *\n" + player_class(body);
}

class Scene : public TempFolder {
public:
    Run host(const Words& arguments) const { return run_host(arguments, {.folder = path()}); }

    /// Two games of Orugas, unless `more` says otherwise.
    Run match(const std::string& p1, const Words& more = {}) const {
        Words words{"--p1", p1, "--p2", "random", "--jobs", "1", "--seed", "1", "--logs"};
        for (const Words& preset : {Words{"--game", "orugas"}, Words{"--games", "2"}}) {
            words = std::ranges::count(more, preset[0]) == 0 ? words + preset : words;
        }
        return host(words + more);
    }

    /// A match of a file equipo.py with this source.
    Run play(const std::string& source, const Words& more = {}) const {
        write("equipo.py", source);
        return match("equipo.py", more);
    }

    /// The records of a match.
    std::vector<nlohmann::json> records(const std::string& p1, const Words& more = {}) const {
        const std::string file = *this / "games.jsonl";
        fs::remove(file);
        const Run run = match(p1, more + Words{"--record", file});
        INFO(run.err);
        REQUIRE(run.status == 0);
        std::vector<nlohmann::json> games;
        const std::string text = slurp(file);
        for (const std::string_view line : split(trim(text), '\n')) {
            games.push_back(nlohmann::json::parse(line));
        }
        return games;
    }
};

inline void check_clean(const Run& run) {
    INFO(run.out << run.err);
    CHECK(run.status == 0);
    CHECK_THAT(run.out, !contains("To play that game again"));
}

/// Both games were lost for `reason`, and the summary has each of `parts`.
inline void check_fault(const Run& run, const std::string& reason, const Words& parts) {
    INFO(run.err);
    CHECK_THAT(run.out, contains(reason + " in 2 games"));
    for (const std::string& part : parts) {
        CHECK_THAT(run.out, contains(part));
    }
}

inline void check_refused(const Run& run, const Words& parts) {
    CHECK(run.status == 2);
    for (const std::string& part : parts) {
        CHECK_THAT(run.err, contains(part));
    }
}

} // namespace dagor::test
