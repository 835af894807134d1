// Programs that are made up from a seed, and disguised copies of them.
#pragma once

#include <dagor/random.hpp>

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <vector>

namespace dagor::test {

struct Disguise {
    bool new_names = false;
    bool reordered = false;
    bool reversed_loops = false;
    int depth = 4;
};

/// Python, with a few functions that are made of the phrases which any search has.
inline std::string made_up_program(std::uint64_t seed, const Disguise& disguise = {}) {
    const std::vector<std::string> terms{"{0}",           "{1}[0]",      "len({1})",
                                         "self.{0}({1})", "{3}",         "max({0}, {1})",
                                         "-{0}",          "{1}[{0}][1]", "abs({0} - 1)"};
    const std::vector<std::string> signs{" + ", " - ", " * ", " > ", " == ", " and "};
    const std::vector<std::string> lines{
        "{0} = {4}",  "if {4}: return {0}",  "for {0} in {2}: {1}.append({4})",
        "{0} += {4}", "while {4}: {0} -= 1", "{1} = [{4} for {0} in {2}]"};
    const std::string one = disguise.new_names ? "valor" : "score";
    const std::string many = disguise.new_names ? "tiros" : "moves";
    const std::string range = disguise.reversed_loops ? "reversed(" + many + ")" : many;
    Random random(seed);
    const auto fill = [&](const std::string& form, const std::string& value) {
        return fmt::format(fmt::runtime(form), one, many, range, disguise.depth, value);
    };
    std::string program;
    for (int function = 0; function < 8; ++function) {
        std::string text = fmt::format("def {}{}(self, {}):\n", one, function, many);
        for (int line = 0; line < 8; ++line) {
            std::string value = fill(random.pick(terms), "");
            value += random.pick(signs);
            value += fill(random.pick(terms), "");
            text += "    " + fill(random.pick(lines), value) +
                    (disguise.new_names ? "  # mío\n" : "\n");
        }
        program.insert(disguise.reordered ? 0 : program.size(), text);
    }
    return program;
}

} // namespace dagor::test
