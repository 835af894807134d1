#include "fitness.hpp"

#include "base/text.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host::tune {
namespace {

constexpr double heaviest_weight = 1e9;

/// Reads a sum of terms. Each is a product of numbers and at most one name.
class SumReader {
public:
    struct Term {
        double weight = 1;
        std::string_view name; ///< Empty for a constant.
    };

    explicit SumReader(std::string_view text) : rest_(trim(text)) {}

    std::vector<Term> read() {
        std::vector<Term> terms{read_term()};
        while (!rest_.empty()) {
            if (!take_sign()) {
                refuse("a + or a -");
            }
            terms.push_back(read_term());
        }
        return terms;
    }

private:
    Term read_term() {
        while (take_sign()) {
        }
        Term term{.weight = std::exchange(sign_, 1)};
        read_factor(term);
        while (true) {
            if (take({"/"})) {
                term.weight /= read_number();
            } else if (take({"*", "·", "×"}) || (term.name.empty() && !name_ahead().empty())) {
                read_factor(term);
            } else {
                return term;
            }
        }
    }

    void read_factor(Term& term) {
        const std::string_view name = name_ahead();
        if (name.empty() || !term.name.empty()) {
            term.weight *= read_number(term.name.empty() ? "a number or a term" : "a number");
        } else {
            term.name = name;
            skip(name.size());
        }
    }

    double read_number(std::string_view wanted = "a number") {
        // The longest start that is a number: in `2e-3*life` that has an exponent, in `2eggs` none.
        constexpr std::size_t longest = 40;
        std::string_view text =
            rest_.substr(0, std::min(rest_.find_first_not_of("0123456789.,eE+-"), longest));
        while (!text.empty() && !parse_number(text)) {
            text.remove_suffix(1);
        }
        if (text.empty()) {
            refuse(wanted);
        }
        if (const auto parts = split(text, ',');
            parts.size() == 2 && parts[1].size() == 3 && parse_number(parts[0]).value_or(0) != 0) {
            throw Refusal(fmt::format("{0},{1} could be {0}{1} or {0}.{1}; write one of those",
                                      parts[0], parts[1]));
        }
        skip(text.size());
        return *parse_number(text);
    }

    std::string_view name_ahead() const {
        constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz_0123456789";
        const auto end = std::ranges::find_if(
            rest_, [&](char letter) { return letters.find(lower(letter)) == letters.npos; });
        return rest_.find_first_of("0123456789") == 0 ? "" : std::string_view(rest_.begin(), end);
    }

    /// A formula that is copied from a paper has its own minus.
    bool take_sign() {
        const bool minus = take({"-", "−", "–"});
        sign_ = minus ? -sign_ : sign_;
        return minus || take({"+"});
    }

    bool take(std::initializer_list<std::string_view> spellings) {
        const auto* found = std::ranges::find_if(
            spellings, [&](std::string_view spelling) { return rest_.starts_with(spelling); });
        if (found != spellings.end()) {
            skip(found->size());
        }
        return found != spellings.end();
    }

    void skip(std::size_t bytes) { rest_ = trim(rest_.substr(bytes)); }

    [[noreturn]] void refuse(std::string_view wanted) const {
        throw Refusal(fmt::format("it needs {} {}; write a weighted sum, as in 100*winrate - turns",
                                  wanted, rest_.empty() ? "at its end" : "at " + in_quotes(rest_)));
    }

    std::string_view rest_;
    double sign_ = 1;
};

} // namespace

Fitness::Fitness(std::string_view text, std::span<const std::string> metrics)
    : terms_{winrate}, weights_(metrics.size() + 1) {
    terms_.insert(terms_.end(), metrics.begin(), metrics.end());
    const std::string known = "the terms for this game are " + join(terms_, ", ");
    for (const auto& [weight, name] : SumReader(text).read()) {
        const auto found = std::ranges::find(terms_, lower(name));
        if (name.empty()) {
            throw Refusal(
                fmt::format("{} is not multiplied by a term; {}", format_number(weight), known));
        }
        if (found == terms_.end()) {
            throw Refusal(fmt::format("unknown term {}; {}", in_quotes(name), known));
        }
        if (!(std::abs(weight) <= heaviest_weight)) {
            throw Refusal(fmt::format("the weight of {} must be from -1e9 to 1e9", *found));
        }
        weights_[static_cast<std::size_t>(found - terms_.begin())] += weight;
    }
    if (this->text().empty()) {
        throw Refusal("it is always 0; give some term a weight");
    }
}

double Fitness::of(double points, std::span<const double> metrics) const {
    double sum = weights_[0] * points;
    for (std::size_t term = 1; term < terms_.size(); ++term) {
        if (weights_[term] != 0) {
            sum += weights_[term] * metrics[term - 1];
            if (!std::isfinite(sum)) {
                throw Refusal("the game gave no finite number for its metric " + terms_[term]);
            }
        }
    }
    return sum;
}

bool Fitness::is_winrate() const {
    return weights_[0] > 0 && std::count(weights_.begin() + 1, weights_.end(), 0.0) + 1 ==
                                  static_cast<std::ptrdiff_t>(weights_.size());
}

std::string Fitness::text() const {
    std::string sum;
    for (std::size_t term = 0; term < terms_.size(); ++term) {
        if (const double weight = weights_[term]; weight != 0) {
            sum += sum.empty() ? (weight < 0 ? "-" : "") : (weight < 0 ? " - " : " + ");
            sum += std::abs(weight) == 1 ? "" : format_number(std::abs(weight)) + "*";
            sum += terms_[term];
        }
    }
    return sum;
}

} // namespace dagor::host::tune
