// What a program that plays by lines prints: declarations, drawings and moves.
#include "base/text.hpp"
#include "lines/messages.hpp"
#include "plugin/drawing.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <dagor/text.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

void fuzz(std::string_view bytes) {
    using namespace dagor::host;
    std::vector<Parameter> declared;
    std::string drawn;
    for (const std::string_view line : dagor::split(bytes, '\n')) {
        if (const std::optional<std::string_view> move = move_in(line)) {
            require(dagor::words(*move).size() == 1, "a move is one word");
        }
        if (const std::optional<std::string_view> item = drawing_item_in(line)) {
            drawn.append(*item).push_back('\n');
        }
        if (const std::optional<Parameter> parameter = declaration_in(line)) {
            declared.push_back(*parameter);
        }
    }
    std::size_t room = 1000;
    for (const std::string& item : drawing_within(drawn, room)) {
        require(item.size() <= max_drawn_item && printable(item) == item, "an item is made safe");
    }
    require(room <= 1000, "a drawing stays within its room");
    for (const Parameter& parameter : with_settings(declared, {})) {
        parameter.domain();
    }
    with_settings(declared, {{"depth", "3"}});
}
