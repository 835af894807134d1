// train-checkers VARIANT ROUNDS SEED prints the weights that it has trained.
#include "training/training.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <exception>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace dagor::training {
namespace {

/// Gives false unless all of the text is a number above 0.
template <class Number> bool read_number(std::string_view text, Number& number) {
    const char* const end = std::to_address(text.end());
    return std::from_chars(std::to_address(text.begin()), end, number).ptr == end && number > 0;
}

std::optional<Plan> read_plan(const std::vector<std::string_view>& words) {
    Plan plan{.seed = 0};
    if (words.size() != 3 || !read_number(words[1], plan.rounds) ||
        !read_number(words[2], plan.seed)) {
        return std::nullopt;
    }
    const auto* rules = std::ranges::find(checkers::rulesets, words[0], &checkers::Ruleset::name);
    plan.variant = static_cast<checkers::Variant>(rules - checkers::rulesets.begin());
    return rules != checkers::rulesets.end() ? std::optional(plan) : std::nullopt;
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
