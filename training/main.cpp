// train-checkers VARIANT ROUNDS SEED prints the weights that it has trained.
#include "training/training.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <optional>
#include <string_view>
#include <vector>

namespace dagor::training {
namespace {

std::optional<Plan> read_plan(const std::vector<std::string_view>& words) {
    if (words.size() != 3) {
        return std::nullopt;
    }
    const auto* rules = std::ranges::find(checkers::rulesets, words[0], &checkers::Ruleset::name);
    const int rounds = parse_integer<int>(words[1]).value_or(0);
    const std::uint64_t seed = parse_integer<std::uint64_t>(words[2]).value_or(0);
    if (rules == checkers::rulesets.end() || rounds <= 0 || seed == 0) {
        return std::nullopt;
    }
    return Plan{static_cast<checkers::Variant>(rules - checkers::rulesets.begin()), rounds, seed};
}

int run(const std::vector<std::string_view>& words) {
    const std::optional<Plan> plan = read_plan(words);
    if (!plan) {
        fmt::print(stderr,
                   "Usage: train-checkers english|brazilian|russian|international ROUNDS SEED\n"
                   "ROUNDS and SEED are whole numbers above 0. It prints the weights.\n");
        return 2;
    }
    const auto weights = train(*plan, [&](int round, double error) {
        if (round % 10 == 0) {
            fmt::print(stderr, "{}: round {} of {}, mean squared error {:.5f}\n", words[0], round,
                       plan->rounds, error);
        }
    });
    fmt::print("{}", format_weights(*weights, *plan));
    return std::fflush(stdout) == 0 ? 0 : 1;
}

} // namespace
} // namespace dagor::training

int main(int count, char** words) try {
    return dagor::training::run({words + 1, words + count});
} catch (const std::exception& error) {
    std::fprintf(stderr, "train-checkers: %s\n", error.what());
    return 1;
}
