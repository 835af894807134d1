#include "gene.hpp"

#include "base/text.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host::tune {
namespace {

/// One value is a range too.
std::array<std::string_view, 2> ends_of(std::string_view range) {
    for (const std::string_view between : {"..", ":", " to "}) {
        if (const std::size_t at = range.find(between); at != std::string_view::npos) {
            return {range.substr(0, at), range.substr(at + between.size())};
        }
    }
    return {range, range};
}

} // namespace

Gene::Gene(Parameter parameter)
    : declared_(std::move(parameter)), min_(declared_.min), max_(declared_.max) {
    if (is_named()) {
        const auto names = words(declared_.type == DAGOR_BOOLEAN ? std::string_view("false true")
                                                                 : declared_.choices);
        names_.assign(names.begin(), names.end());
        min_ = 0;
        max_ = static_cast<double>(names_.size()) - 1;
    }
}

void Gene::narrow(std::string_view range) {
    if (is_named()) {
        narrow_names(range);
    } else {
        narrow_numbers(range);
    }
}

void Gene::narrow_names(std::string_view range) {
    const auto wanted = split(range, '|');
    for (const std::string_view one : wanted) {
        if (std::ranges::none_of(names_, [&](auto& own) { return same_name(own, trim(one)); })) {
            throw Refusal(fmt::format("{} cannot be {}; give some of {}", name(),
                                      in_quotes(trim(one)), this->range()));
        }
    }
    std::erase_if(names_, [&](const std::string& own) {
        return std::ranges::none_of(wanted, [&](auto one) { return same_name(own, trim(one)); });
    });
    max_ = static_cast<double>(names_.size()) - 1;
}

void Gene::narrow_numbers(std::string_view range) {
    const bool real = declared_.type == DAGOR_REAL;
    const auto parse = real ? parse_number : parse_whole;
    const std::optional<double> low = parse(ends_of(range)[0]);
    const std::optional<double> high = parse(ends_of(range)[1]);
    // In `0...5` either number could have the third point.
    if (!low || !high || *low > *high || *low < min_ || *high > max_ ||
        range.find("...") != std::string_view::npos) {
        throw Refusal(fmt::format("{} cannot have the range {}; give LOW..HIGH, two {} within {}",
                                  name(), in_quotes(range), real ? "numbers" : "whole numbers",
                                  this->range()));
    }
    min_ = *low;
    max_ = *high;
}

bool Gene::is_bounded() const {
    // Past this, a double skips whole numbers, and no search of a few thousand values has a hope.
    constexpr double widest = 0x1p53;
    return std::abs(min_) <= widest && std::abs(max_) <= widest;
}

bool Gene::holds(double value) const {
    return value >= min_ && value <= max_ &&
           (declared_.type == DAGOR_REAL || value == std::floor(value));
}

std::string Gene::range() const {
    return is_named() ? join(names_, "|") : format_number(min_) + ".." + format_number(max_);
}

std::string Gene::text(double value) const {
    return is_named() ? names_[static_cast<std::size_t>(value)] : format_number(value);
}

double Gene::origin() const {
    if (is_named()) {
        const auto found = std::ranges::find(names_, declared_.value);
        return found != names_.end() ? static_cast<double>(found - names_.begin()) : 0;
    }
    return holds(declared_.number) ? declared_.number : settled(declared_.number);
}

double Gene::any(Random& random) const {
    if (declared_.type == DAGOR_REAL) {
        return settled(min_ + random.real() * (max_ - min_));
    }
    return settled(std::floor(min_ + random.real() * (max_ - min_ + 1)));
}

double Gene::mutated(double value, Random& random) const {
    if (is_named()) {
        const std::size_t count = names_.size();
        const std::size_t step = count > 1 ? 1 + random.below(count - 1) : 0;
        return static_cast<double>((static_cast<std::size_t>(value) + step) % count);
    }
    // The reach is from all of the range to a sixteenth, so no schedule has to suit the player.
    const double reach = (max_ - min_) / static_cast<double>(1U << random.below(5));
    const double size = reach * random.real();
    const double step = declared_.type == DAGOR_REAL ? size : std::floor(size) + 1;
    const bool up = value == min_ || (value != max_ && random.chance(0.5));
    return settled(up ? value + step : value - step);
}

/// Within the range, and with no more digits than part it into a thousand steps or more.
double Gene::settled(double value) const {
    constexpr int most_decimals = 300;
    int decimals = 0;
    double steps = max_ - min_;
    for (; declared_.type == DAGOR_REAL && steps < 1000 && decimals < most_decimals; ++decimals) {
        steps *= 10;
    }
    const double rounded = parse_number(fmt::format("{:.{}f}", value, decimals)).value_or(min_);
    return std::clamp(rounded, min_, max_) + 0.0; // The sum turns -0 into 0.
}

} // namespace dagor::host::tune
