// A game's levels of opponent. Its class may have this member; abi/ladder.h has the contract.
//
//     dagor::Ladder ladder() const {
//         return {.beginner = "random",
//                 .easy = "alphabeta:nodes=50,noise=1",
//                 .medium = "alphabeta:nodes=1000,noise=1",
//                 .hard = "alphabeta:nodes=20000,noise=1",
//                 .master = "perfect:solve_time=0.1"};
//     }
#pragma once

#include <dagor/abi/ladder.h>

#include <array>
#include <string>
#include <string_view>

namespace dagor {

/// For each level, a shipped player with its parameters. One that is empty gets the host's default.
struct Ladder {
    /// From the weakest to the strongest.
    static constexpr std::array levels{"beginner", "easy", "medium", "hard", "master"};

    std::string beginner{};
    std::string easy{};
    std::string medium{};
    std::string hard{};
    std::string master{};

    /// Empty for a name that is not in `levels`.
    std::string player(std::string_view level) const {
        const auto* name = levels.data();
        for (const std::string* text : {&beginner, &easy, &medium, &hard, &master}) {
            if (level == *name++) {
                return *text;
            }
        }
        return {};
    }
};

} // namespace dagor
