#include "plot.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host::tune {
namespace {

// In pixels: one chart, and the frame of its plot within it.
constexpr int chart_width = 720;
constexpr int chart_height = 360;
constexpr double frame_left = 70;
constexpr double frame_right = 695;
constexpr double frame_top = 80;
constexpr double frame_bottom = 310;

struct Curve {
    const char* label;
    std::optional<Marks> Population::* marks;
    const char* colour;
    const char* stroke; ///< The curves differ in more than colour, for print.
};

constexpr std::array<Curve, 3> curves{{
    {"population's mean", &Population::mean, "#0b62a4", R"(stroke-width="2.5")"},
    {"best, luck included", &Population::best, "#d9822b", R"(stroke-width="1.2")"},
    {"untuned player", &Population::untuned, "#666666",
     R"(stroke-width="1.2" stroke-dasharray="5 3")"},
}};

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char letter : printable_line(text)) {
        const bool is_markup = letter == '&' || letter == '<' || letter == '>';
        escaped += is_markup ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return escaped;
}

std::string label_at(double x, double y, std::string_view anchor, std::string_view text,
                     std::string_view style = "") {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}"{}>{}</text>)"
                       "\n",
                       x, y, anchor, style, xml_text(text));
}

/// 1, 2 or 5 times a power of ten, that parts `span` into at most `most` steps.
double round_step(double span, double most) {
    const double power = std::pow(10, std::floor(std::log10(span / most)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power * most >= span) {
            return factor * power;
        }
    }
    return 10 * power;
}

class Chart {
public:
    Chart(std::span<const Generation> history, std::size_t population)
        : history_(history), population_(population) {
        std::vector<double> values;
        for (const Curve& curve : curves) {
            for (std::size_t number = 1; number <= history.size(); ++number) {
                if (const std::optional<Marks>& marks = at(number, curve)) {
                    values.push_back(marks->fitness);
                }
            }
        }
        const auto [low, high] = std::ranges::minmax(values.empty() ? std::vector{0.0} : values);
        const double size = std::max(std::abs(low), std::abs(high));
        const double span = high - low > size * 1e-4 ? high - low : std::max(size, 1.0) / 2;
        step_ = round_step(span, 6);
        lowest_ = std::floor(low / step_);
        steps_ = std::max(1, static_cast<int>(std::ceil(high / step_) - lowest_));
    }

    std::string draw() const {
        std::string svg = axes();
        double legend = frame_left;
        for (const Curve& curve : curves) {
            svg += fmt::format(R"(<path d="M{} 62h26{}" fill="none" stroke="{}" {}/>)"
                               "\n",
                               legend, path_of(curve), curve.colour, curve.stroke);
            svg += label_at(legend + 32, 66, "start", curve.label);
            legend += 180;
        }
        return svg;
    }

private:
    const std::optional<Marks>& at(std::size_t number, const Curve& curve) const {
        return history_[number - 1][population_].*curve.marks;
    }

    double x_of(std::size_t number) const {
        const auto last = static_cast<double>(std::max<std::size_t>(history_.size(), 2));
        return std::lerp(frame_left, frame_right, static_cast<double>(number - 1) / (last - 1));
    }

    double y_of(double fitness) const {
        return std::lerp(frame_bottom, frame_top, (fitness / step_ - lowest_) / steps_);
    }

    std::string axes() const {
        std::string svg;
        for (int line = 0; line <= steps_; ++line) {
            const double fitness = (lowest_ + line) * step_;
            svg += fmt::format(R"(<path d="M{} {:.1f}H{}" stroke="#dddddd"/>)"
                               "\n",
                               frame_left, y_of(fitness), frame_right);
            svg += label_at(frame_left - 8, y_of(fitness) + 4, "end", fmt::format("{:g}", fitness));
        }
        const auto every = static_cast<std::size_t>(
            std::max(1.0, round_step(static_cast<double>(history_.size()), 10)));
        for (std::size_t number = 1; number <= history_.size(); ++number) {
            if (number == 1 || number % every == 0) {
                svg += label_at(x_of(number), frame_bottom + 18, "middle", std::to_string(number));
            }
        }
        return svg +
               label_at((frame_left + frame_right) / 2, frame_bottom + 38, "middle", "generation");
    }

    /// It breaks where a mark is missing. A lone point is a short dash.
    std::string path_of(const Curve& curve) const {
        std::string path;
        for (std::size_t number = 1; number <= history_.size(); ++number) {
            if (const std::optional<Marks>& marks = at(number, curve)) {
                const bool joined = number > 1 && at(number - 1, curve);
                const bool goes_on = number < history_.size() && at(number + 1, curve);
                path += fmt::format(" {}{:.1f} {:.1f}{}", joined ? 'L' : 'M', x_of(number),
                                    y_of(marks->fitness), joined || goes_on ? "" : "m-2 0h4");
            }
        }
        return path;
    }

    std::span<const Generation> history_;
    std::size_t population_;
    double step_ = 1;   ///< The fitness between two lines of the grid.
    double lowest_ = 0; ///< The bottom line's fitness, in steps.
    int steps_ = 1;
};

} // namespace

std::string history_svg(const Tuning& tuning, std::span<const Generation> history) {
    const std::size_t populations = tuning.plan.sides.size();
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")"
        R"( font-family="sans-serif" font-size="12" stroke-linejoin="round">)"
        "\n<title>Fitness by generation</title>\n"
        R"(<rect width="{0}" height="{1}" fill="white"/>)"
        "\n",
        chart_width, chart_height * populations);
    for (std::size_t population = 0; population < populations; ++population) {
        const std::string seat = tuning.seat_name(population);
        const std::string title = fmt::format(
            "{}{} in {}, against {}", tuning.player.name, seat.empty() ? "" : " as " + seat,
            tuning.conditions.game.name(),
            tuning.plan.coevolves()       ? "the best of the other seat"
            : tuning.opponents.size() > 1 ? fmt::format("{} opponents", tuning.opponents.size())
                                          : tuning.opponents.front().name);
        svg += fmt::format("<g transform=\"translate(0 {})\">\n", chart_height * population);
        svg += label_at(frame_left, 24, "start", title, R"( font-size="15" font-weight="bold")");
        svg += label_at(frame_left, 43, "start", "Fitness: " + tuning.fitness.text());
        svg += Chart(history, population).draw() + "</g>\n";
    }
    return svg + "</svg>\n";
}

} // namespace dagor::host::tune
