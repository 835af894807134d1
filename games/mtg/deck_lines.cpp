#include "deck_list.hpp"
#include "words.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::mtg {
namespace {

constexpr std::string_view digits = "0123456789";

enum class Heading : std::uint8_t {
    None,
    Main,    ///< The main deck follows.
    Group,   ///< Some of the cards of the same part follow.
    Ignored, ///< A sideboard or a description follows.
};

/// Headings come with brackets, colons and counts: "[Main]", "SIDEBOARD:", "// Lands (24)".
Heading heading_of(std::string_view line) {
    std::string key = name_key(line);
    std::erase_if(key, [](char letter) { return digits.find(letter) != std::string_view::npos; });
    if (key.ends_with("cards")) {
        key.resize(key.size() - 5);
    }
    const auto among = [&](std::string_view names) {
        const auto all = words(names);
        return std::find(all.begin(), all.end(), key) != all.end();
    };
    if (among("deck main maindeck mainboard decklist commander")) {
        return Heading::Main;
    }
    if (among("sideboard side sb maybeboard considering companion tokens metadata avatar "
              "planes schemes conspiracy dungeon attractions contraptions")) {
        return Heading::Ignored;
    }
    return among(
               "creature creatures land lands spell spells otherspells other sorcery sorceries "
               "instantsandsorc instantsandsorceries enchantment enchantments aura auras artifact "
               "artifacts about countname quantityname qtyname")
               ? Heading::Group
               : Heading::None;
}

/// Forge names its sections in brackets, and has more of them than are worth listing.
bool is_section(std::string_view line) {
    return line.starts_with('[') && line.find(']') == line.size() - 1;
}

/// Archidekt puts a card's categories after it: "[Sideboard]", "[Burn,Maybeboard{noDeck}]".
bool is_marked_as_outside(std::string_view line) {
    const std::size_t open = line.rfind('[');
    if (open == std::string_view::npos || open == 0) {
        return false;
    }
    const std::string inside = lower(line.substr(open + 1, line.find(']', open) - open - 1));
    const auto categories = split(inside, ',');
    return std::any_of(categories.begin(), categories.end(), [](std::string_view category) {
        const std::string key = name_key(category.substr(0, category.find('{')));
        return key == "sideboard" || key == "maybeboard" ||
               category.find("{nodeck}") != std::string_view::npos;
    });
}

/// A card's name, without its set, number, finish and tags.
std::string_view bare_name(std::string_view text) {
    text = trim(text);
    if (text.starts_with('[') && text.find(']') != std::string_view::npos) {
        text.remove_prefix(text.find(']') + 1);
    }
    return trim(text.substr(0, std::min(text.find_first_of("|([#*^<"), text.find("//"))));
}

/// "4 Name", "4x Name", "Name x4", or "Name" for one copy.
DeckEntry read_entry(std::string_view text, const Catalog& catalog) {
    const std::size_t length = std::min(text.find_first_not_of(digits), text.size());
    if (length > 0) {
        std::string_view rest = trim(text.substr(length));
        if (rest.size() > 1 && lower(rest[0]) == 'x' && trim(rest.substr(1, 1)).empty()) {
            rest.remove_prefix(1);
        }
        return {0, read_count(text.substr(0, length)), std::string(bare_name(rest))};
    }
    const std::string_view name = bare_name(text);
    const std::size_t last = name.find_last_not_of(digits);
    if (last != std::string_view::npos && last + 1 < name.size() && catalog.find(name) == nullptr) {
        std::string_view before = trim(name.substr(0, last + 1));
        if (before.ends_with(" x") || before.ends_with(" X")) {
            before.remove_suffix(2);
        }
        return {0, read_count(name.substr(last + 1)), std::string(before)};
    }
    if (text.starts_with('-') && text.find_first_of(digits) == 1) {
        read_count(words(text)[0]);
    }
    return {0, 1, std::string(name)};
}

struct Tally {
    std::int64_t lands = 0;
    std::int64_t spells = 0;

    std::int64_t size() const { return lands + spells; }
};

Tally tally(std::span<const DeckEntry> entries, const Catalog& catalog) {
    Tally sum;
    for (const DeckEntry& entry : entries) {
        const Catalog::Entry* known = catalog.find(entry.name);
        (known != nullptr && known->card.is_land() ? sum.lands : sum.spells) += entry.count;
    }
    return sum;
}

/// MTGO sets off its sideboard with a blank line and no heading, as typed lists do their groups.
/// The last group is a sideboard if the deck looks whole without it.
bool is_sideboard(Tally before, Tally last, int groups) {
    constexpr int constructed = 60;
    constexpr int limited = 40;
    constexpr int largest_sideboard = 15; // Of a constructed deck.
    const auto is_usual = [](std::int64_t size) { return size == constructed || size == limited; };
    if (before.lands == 0 || before.spells == 0 || is_usual(before.size() + last.size())) {
        return false;
    }
    const bool is_small = last.size() <= largest_sideboard;
    if (groups > 2) {
        return is_small && before.size() == constructed;
    }
    return is_usual(before.size()) || (is_small && last.spells > 0);
}

class LineReader {
public:
    LineReader(const Catalog& catalog, bool has_main_section)
        : catalog_(catalog), has_main_section_(has_main_section) {}

    void read(std::string_view line, std::size_t number) {
        const std::string small = lower(line.substr(0, 8));
        const bool is_comment = small.starts_with("//") || small.starts_with('#');
        const Heading heading = catalog_.find(line) == nullptr ? heading_of(line) : Heading::None;
        if (name_key(line).empty() && !is_comment) {
            after_blank_ = true;
        } else if (heading == Heading::Main || heading == Heading::Ignored) {
            in_main_ = heading == Heading::Main;
            is_explicit_ = is_explicit_ || (!in_main_ && !entries_.empty());
            after_blank_ = false;
        } else if (heading == Heading::None && is_section(line) && has_main_section_) {
            in_main_ = false;
            is_explicit_ = true;
        } else if (small.starts_with("sb:") || (!is_comment && is_marked_as_outside(line))) {
            is_explicit_ = true;
        } else if (is_comment || heading == Heading::Group) {
            // A list that labels its groups would have labelled its sideboard.
            is_explicit_ = is_explicit_ || (after_blank_ && !entries_.empty());
        } else if (!is_description(small) && in_main_) {
            add(read_entry(line, catalog_), number);
        }
    }

    std::vector<DeckEntry> finish() {
        const std::span<const DeckEntry> all(entries_);
        if (!is_explicit_ && groups_ > 1 &&
            is_sideboard(tally(all.first(last_group_), catalog_),
                         tally(all.subspan(last_group_), catalog_), groups_)) {
            entries_.resize(last_group_);
        }
        return std::move(entries_);
    }

private:
    /// XMage's and Arena's lines about the deck.
    static bool is_description(std::string_view start) {
        return start.starts_with("name:") || start.starts_with("name=") ||
               start.starts_with("name ") || start.starts_with("author:") ||
               start.starts_with("layout ");
    }

    void add(DeckEntry entry, std::size_t number) {
        if (after_blank_ && !entries_.empty()) {
            last_group_ = entries_.size();
            ++groups_;
        }
        after_blank_ = false;
        entry.line = number;
        entries_.push_back(std::move(entry));
    }

    const Catalog& catalog_;
    bool has_main_section_; ///< The list has "[Main]", so an unknown section is not part of it.
    std::vector<DeckEntry> entries_;
    std::size_t last_group_ = 0; ///< Where it begins.
    int groups_ = 1;
    bool in_main_ = true;
    bool after_blank_ = false;
    bool is_explicit_ = false; ///< Any sideboard is marked as one.
};

} // namespace

std::vector<DeckEntry> read_text_deck(std::string_view text, const Catalog& catalog) {
    const auto lines = split(text, '\n');
    LineReader reader(catalog, std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
                          return is_section(trim(line)) && heading_of(line) == Heading::Main;
                      }));
    std::size_t number = 0;
    for (const std::string_view line : lines) {
        ++number;
        at_line(number, [&] { reader.read(trim(line), number); });
    }
    return reader.finish();
}

} // namespace dagor::mtg
