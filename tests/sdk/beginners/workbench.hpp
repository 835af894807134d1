// Compiles a beginner's source in a folder of its own, as its author would.
#pragma once

#include "plugin/installation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace dagor::test {

/// The text of tests/data/beginners/NAME.cpp.in.
inline std::string beginners_source(const std::string& name) {
    return slurp(source_path("tests/data/beginners/" + name + ".cpp.in"));
}

/// A player for Orugas with these members, which start on line 5.
inline std::string player_with(const std::string& members) {
    return "#include <dagor/games/orugas.hpp>\n#include <dagor/search.hpp>\n"
           "#include <dagor/player.hpp>\nusing namespace dagor; struct Player {\n" +
           members + "\n};\nDAGOR_PLAYER(Player, Orugas)\n";
}

inline std::size_t count_in(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) {
        ++count;
    }
    return count;
}

struct Workbench {
    TempFolder folder;
    std::string headers = host::Installation().headers().string();

    /// The source becomes bot.cpp, and the plugin bot.so.
    Run compile(const std::string& source, const Words& flags = {}) const {
        folder.write("bot.cpp", source);
        return Program(Words{"c++", "-std=c++20", "-shared", "-fPIC", "-I" + headers, "bot.cpp",
                             "-o", "bot.so"} +
                           flags,
                       {.folder = folder.path().string(), .environment = {"LC_ALL=C"}})
            .wait();
    }

    void build(const std::string& source, const Words& flags = {}) const {
        const Run run = compile(source, flags);
        CAPTURE(run.err);
        REQUIRE(run.status == 0);
    }

    Run host(const Words& arguments) const {
        return run_host(arguments, {.folder = folder.path().string()});
    }

    /// One game of Orugas against `random`.
    Run play(const Words& more = {}, const std::string& player = "bot.so") const {
        return host(Words{"--game", "orugas", "--p1", player, "--p2", "random", "--seed", "1"} +
                    more);
    }
};

} // namespace dagor::test
