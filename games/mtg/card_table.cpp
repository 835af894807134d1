#include "card_table.hpp"

#include "words.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::mtg {
namespace {

constexpr std::string_view separators = "\t|,;";
constexpr std::size_t max_columns = 256;

/// The cells of a line, which may be in a spreadsheet's quotes. The last one takes all the rest.
std::vector<std::string> cells_of(std::string_view line, char separator, std::size_t count) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    bool blank = true;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (quoted && line.substr(at, 2) == "\"\"") {
            cells.back() += line[++at];
        } else if (line[at] == '"' && (quoted || blank)) {
            quoted = !quoted;
        } else if (line[at] == separator && !quoted && cells.size() < count) {
            cells.emplace_back();
            blank = true;
        } else {
            cells.back() += line[at];
            blank = blank && line[at] == ' ';
        }
    }
    cells.back().erase(cells.back().find_last_not_of(std::string{separator, ' '}) + 1);
    return cells;
}

/// Where a table has its columns.
struct Layout {
    char separator = '\t';
    std::array<std::size_t, 5> places{Name, TypeLine, Cost, Body, Text};
    /// With the effect as the last, it may hold the separator even without quotes.
    std::size_t count = places.size();

    /// Nothing unless the line has a card's type in the right place.
    std::optional<Row> row_of(std::string_view line) const {
        const auto cells = cells_of(line, separator, count);
        Row row;
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (places[column] < cells.size()) {
                const auto parts = words(cells[places[column]]);
                row[column] = joined({parts.begin(), parts.end()}, " ");
            }
        }
        return type_named(row[TypeLine]) ? std::optional(row) : std::nullopt;
    }
};

/// The layout that a line sets, if it is a line of headings.
std::optional<Layout> headings_in(std::string_view line) {
    constexpr std::array<std::string_view, 5> headings{"name card cardname", "type cardtype",
                                                       "cost manacost mana", "powertoughness pt",
                                                       "effect effects text rules"};
    for (const char separator : separators) {
        auto cells = cells_of(line, separator, max_columns);
        std::transform(cells.begin(), cells.end(), cells.begin(), name_key);
        Layout layout{.separator = separator, .count = cells.size()};
        for (std::size_t column = 0; column < headings.size(); ++column) {
            const auto names = words(headings[column]);
            layout.places[column] = static_cast<std::size_t>(
                std::find_first_of(cells.begin(), cells.end(), names.begin(), names.end()) -
                cells.begin());
        }
        const auto has = [&](std::size_t place) { return place < cells.size(); };
        if (std::all_of(layout.places.begin(), layout.places.end(), has)) {
            return layout;
        }
        if (has(layout.places[Name]) && has(layout.places[TypeLine])) {
            throw Refusal("the headings should be name, type, cost, power/toughness and effect");
        }
    }
    return std::nullopt;
}

/// A line that is not laid out as the headings say may still be in the usual order.
std::optional<Row> row_of(std::string_view line, const Layout& layout) {
    std::optional<Row> row = layout.row_of(line);
    for (const char separator : separators) {
        row = row ? row : Layout{separator}.row_of(trim(line));
    }
    return row;
}

} // namespace

std::optional<Type> type_named(std::string_view text) {
    const std::string key = name_key(text);
    if (key == "creature" || key == "artifactcreature") {
        return Type::Creature;
    }
    if (key == "basicland" || key == "land") {
        return Type::Land;
    }
    if (key == "aura" || key == "enchantmentaura") {
        return Type::Aura;
    }
    return key == "sorcery" ? std::optional(Type::Sorcery) : std::nullopt;
}

void read_card_table(std::string_view text, const std::function<void(const Row&)>& take) {
    const auto lines = split(text, '\n');
    Layout layout;
    // The first line that is no card. It is a title, if headings follow before any card does.
    std::size_t stray = 0;
    bool in_title = true;
    for (std::size_t number = 1; number <= lines.size(); ++number) {
        const std::string_view line = lines[number - 1];
        const std::string_view start = trim(line);
        if (name_key(start).empty() || start.starts_with('#') || start.starts_with("//") ||
            start.starts_with("sep=")) {
            continue;
        }
        if (const auto row = row_of(line, layout)) {
            if (stray > 0) {
                break;
            }
            in_title = false;
            at_line(number, [&] { take(*row); });
        } else if (const auto headed = at_line(number, [&] { return headings_in(line); })) {
            layout = *headed;
            stray = in_title ? 0 : stray;
            in_title = false;
        } else if (stray == 0) {
            stray = number;
        }
    }
    if (stray > 0) {
        at_line(stray, [&] {
            throw Refusal("a card is its name, type, cost, power/toughness and effect, parted by "
                          "tabs or '|', and its type is creature, artifact creature, sorcery, aura "
                          "or basic land; this line is " +
                          in_quotes(trim(lines[stray - 1])));
        });
    }
}

} // namespace dagor::mtg
