// What the search makes as large as it can: a weighted sum of the win rate and the game's metrics.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host::tune {

class Fitness {
public:
    static constexpr const char* winrate = "winrate";

    /// Reads a sum such as `100*winrate - turns + life/2`. Throws a Refusal that says where it goes
    /// wrong, and for an unknown term lists the known ones.
    Fitness(std::string_view text, std::span<const std::string> metrics);

    /// One game's. `points` is 1 for a win and 1/2 for a draw. The sum is linear, so the mean of
    /// this over many games is the sum of their means.
    double of(double points, std::span<const double> metrics) const;

    /// Whether it ranks players just as their win rate does.
    bool is_winrate() const;

    /// In one spelling, whichever was typed.
    std::string text() const;

private:
    std::vector<std::string> terms_; ///< `winrate`, and then the metrics.
    std::vector<double> weights_;
};

} // namespace dagor::host::tune
