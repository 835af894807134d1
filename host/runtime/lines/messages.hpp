// The lines that the host and a program say to each other. docs/students/languages.md is their
// reference.
#pragma once

#include "plugin/configured_game.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

/// `start`, with the game's options and the player's parameters.
std::string start_lines(const ConfiguredGame& game, Seat seat, std::uint64_t seed,
                        const Assignments& parameters);

/// Adds `WORD TEXT` and a line end.
void add_line(std::string& lines, std::string_view word, std::string_view text);

/// The text of `go`: a plain decimal number, which every language can read.
std::string seconds_text(double seconds);

/// The TEXT of `move TEXT`. A line with any other number of words is no answer.
std::optional<std::string_view> move_in(std::string_view line);

/// The ITEM of `draw ITEM`, if that is a kind of item.
std::optional<std::string_view> drawing_item_in(std::string_view line);

/// The parameter of `declare NAME DEFAULT`, or of `declare NAME DEFAULT MIN MAX`.
std::optional<Parameter> declaration_in(std::string_view line);

/// The declared parameters, with these settings for values. Throws a Refusal if they do not fit.
std::vector<Parameter> with_settings(std::span<const Parameter> declared,
                                     const Assignments& settings);

} // namespace dagor::host
