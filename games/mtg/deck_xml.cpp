#include "deck_list.hpp"
#include "words.hpp"

#include <dagor/text.hpp>

#include <pugixml.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::mtg {
namespace {

std::string_view attribute(const pugi::xml_node& node, std::string_view name) {
    for (const pugi::xml_attribute& found : node.attributes()) {
        if (same_name(found.name(), name)) {
            return trim(found.value());
        }
    }
    return {};
}

/// Turns offsets in a text, which must not go back, into line numbers.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}

    std::size_t line_at(std::ptrdiff_t offset) {
        for (; at_ < text_.size() && static_cast<std::ptrdiff_t>(at_) < offset; ++at_) {
            line_ += text_[at_] == '\n' ? 1 : 0;
        }
        return line_;
    }

private:
    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t line_ = 1;
};

} // namespace

std::vector<DeckEntry> read_xml_deck(std::string_view text) {
    LineCounter lines(text);
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        at_line(lines.line_at(parsed.offset), [&] {
            throw Refusal("the XML is broken (" + lower(parsed.description()) +
                          "); export the deck again");
        });
    }
    const pugi::xml_node root = document.document_element();
    if (!same_name(root.name(), "Deck") && !same_name(root.name(), "cockatrice_deck")) {
        throw Refusal("this XML is no deck: it holds " + in_quotes(root.name()) + ", not 'Deck'");
    }
    std::vector<DeckEntry> entries;
    const auto add = [&](const pugi::xml_node& card, std::string_view count) {
        const std::size_t line = lines.line_at(card.offset_debug());
        entries.push_back({line, at_line(line, [&] { return read_count(attribute(card, count)); }),
                           std::string(attribute(card, "name"))});
    };
    for (const pugi::xml_node& child : root.children()) {
        const std::string_view sideboard = attribute(child, "Sideboard");
        if (same_name(child.name(), "Cards") && !same_name(sideboard, "true") && sideboard != "1") {
            add(child, "Quantity");
        } else if (same_name(child.name(), "zone") && attribute(child, "name") == "main") {
            for (const pugi::xml_node& card : child.children("card")) {
                add(card, "number");
            }
        }
    }
    return entries;
}

} // namespace dagor::mtg
