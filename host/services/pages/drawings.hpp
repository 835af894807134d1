// Puts what a player drew on the board of a scene. assets/types.d.ts has the format.
#pragma once

#include "plugin/scene.hpp"

#include <nlohmann/json_fwd.hpp>

#include <span>
#include <string>

namespace dagor::host {

/// The boxes on the board where a person would click to make a legal move, in order.
nlohmann::ordered_json way_json(const AnyGame& rules, const Played& played, Move move);

/// The items of dagor/abi/drawing.h, as the seat to move drew them. One that has no place on the
/// board is kept as text. `viewer` is that seat, or may know all that it knows.
nlohmann::ordered_json drawing_json(const AnyGame& rules, const Played& played, Seat viewer,
                                    std::span<const std::string> items);

} // namespace dagor::host
