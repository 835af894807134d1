// Plans attacks and blocks by playing combats out on a light model of the table.
#pragma once

#include "genes.hpp"

#include <dagor/games/mtg.hpp>

#include <array>
#include <cstdint>

namespace dagor::mtg {

/// A bit for each of a seat's creatures.
using Squad = std::uint32_t;

/// For each of the defender's creatures, the place of the attacker that it blocks, or -1.
using Blocks = std::array<std::int8_t, max_creatures>;

/// What a creature counts for when it dies, in points of power and toughness.
double stature(const Creature& creature);

/// The creatures that the active seat does best to attack with, besides any that attack already.
Squad plan_attack(const Position<Mtg>& view, const Concerns& concerns);

/// The best blocks against the attack that has been declared.
Blocks plan_blocks(const Position<Mtg>& view, const Concerns& concerns);

} // namespace dagor::mtg
