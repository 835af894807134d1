// One table of a TOML file that a person typed. Keys ignore letter case, and `-` is as good as `_`.
// A number may be in quotes. Every failure is a Refusal that names the line.
#pragma once

#include "base/typed_value.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

struct Section {
    std::string key;
    unsigned line = 0;
    enum class Shape { Value, List, Table } shape = Shape::Table;
    std::string value;          ///< As text, whatever its type.
    std::vector<Section> parts; ///< A list's items, or a table's entries, in the file's order.

    /// Null if this table has no such key.
    const Section* find(std::string_view wanted) const;
    void allow_only(const std::vector<std::string>& keys) const;

    const std::string& text() const;
    TypedValue typed() const;
    double number(double min, double max) const;
    std::uint64_t whole(std::uint64_t min, std::uint64_t max) const {
        return typed().whole(min, max);
    }
    /// From 0 to 1, or a percentage in quotes.
    double share() const;
    /// The value, in lower case.
    std::string choice(const std::vector<std::string>& choices) const;
    /// A list's items, or else just this.
    std::vector<Section> items() const;

    [[noreturn]] void refuse(std::string_view cause) const;
};

Section parse_toml(std::string_view text);

} // namespace dagor::host
