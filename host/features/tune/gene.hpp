// A parameter that is searched, and the values that it may take.
#pragma once

#include "plugin/settings.hpp"

#include <dagor/random.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace dagor::host::tune {

/// A value for each gene. That of a choice or a boolean is its place among the gene's names.
using Genome = std::vector<double>;

class Gene {
public:
    /// With all of the declared range. The parameter is no text.
    explicit Gene(Parameter parameter);

    /// Keeps to `LOW..HIGH`, or to `NAME|NAME`. Throws a Refusal unless that lies within the range.
    void narrow(std::string_view range);

    const Parameter& declared() const { return declared_; }
    const std::string& name() const { return declared_.name; }
    double min() const { return min_; }
    double max() const { return max_; }
    bool is_named() const { return declared_.type >= DAGOR_BOOLEAN; }
    bool is_bounded() const;
    bool holds(double value) const;

    /// As narrow() reads it.
    std::string range() const;
    /// As a command line sets it.
    std::string text(double value) const;

    /// The untuned value, or the nearest to it that the range has.
    double origin() const;
    double any(Random& random) const;
    /// Near `value`, though now and then far.
    double mutated(double value, Random& random) const;

private:
    void narrow_names(std::string_view range);
    void narrow_numbers(std::string_view range);
    double settled(double value) const;

    Parameter declared_;
    std::vector<std::string> names_;
    double min_;
    double max_;
};

} // namespace dagor::host::tune
