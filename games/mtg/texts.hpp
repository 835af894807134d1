// The game's texts. abi/game.h has the contract of each.
#pragma once

#include "bilingual.hpp"

#include <dagor/games/mtg/action.hpp>

#include <map>
#include <span>
#include <string>
#include <string_view>

namespace dagor::mtg {

std::string format_move(const Decks& decks, const State& state, Move move);

/// Takes a move's text in any letter case and with any punctuation, a card's name alone, or "pass".
Move parse_move(const Decks& decks, const State& state, std::string_view text);

std::string format_state(const Decks& decks, const State& state);
State parse_state(const Decks& decks, std::string_view text);

/// Throws a Refusal for a state that the rules could not go on from. Its places and counts of
/// cards are in range already.
void check_state(const Decks& decks, const State& state);

std::string draw(const Decks& decks, const State& state, Seat viewer);
std::string narrate(const Decks& decks, const State& state, Move move, Seat viewer);

/// A creature's name, with its number if its seat has several of that name: "Hill Giant #2".
std::string creature_name(const Decks& decks, const State& state, Spot spot);

/// "2 Forest, Hill Giant", in the order of the table.
std::string card_names(const Decks& decks, std::span<const CardId> cards);

/// The names at the top of a library, from the top down, as far as they are known.
std::string names_from_top(const Decks& decks, std::span<const CardId> cards);

std::map<CardId, int> copies_in(std::span<const CardId> cards);

/// "2 Forest".
std::string copies_text(const Card& card, int copies);

/// "3/3".
std::string body_text(int power, int toughness);

/// A creature's auras and damage, and what it is doing, with commas between.
Bilingual creature_notes(const Decks& decks, const State& view, Spot spot);

/// "Turn 3, gold's".
Bilingual heading(const Decks& decks, const State& view);

/// "gold to choose a target...". The game must not be over.
Bilingual question(const Decks& decks, const State& view);

} // namespace dagor::mtg
