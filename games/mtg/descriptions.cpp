// The phrases that the drawing and the scene share.
#include "card_sentences.hpp"
#include "texts.hpp"
#include "words.hpp"

#include <dagor/games/mtg/choices.hpp>

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace dagor::mtg {
namespace {

std::string attacker_name(const Decks& decks, const State& view, Block block) {
    return creature_name(decks, view, {view.active, block.attacker});
}

std::string effect_task(const State& view) {
    switch (view.step) {
    case Step::Target:
        return "choose a target";
    case Step::Confirm:
        return "accept or decline";
    case Step::Discard:
        return "discard " + counted(view.resolving.left, "card");
    case Step::Reorder:
        return "pick card " + std::to_string(view.cursor + 1) + " from the top";
    default:
        return "pick a card";
    }
}

std::string task(const Decks& decks, const State& view) {
    const Side& mover = view.sides[view.mover];
    switch (view.step) {
    case Step::Main:
        return view.fought != 0 ? "play a card or end the turn"
                                : "play a card, attack or end the turn";
    case Step::Attack:
        return "declare another attacker, or be done";
    case Step::Block:
        return "block with " + creature_name(decks, view, {view.mover, view.cursor}) + ", or not";
    case Step::Order:
        return "pick the blocker that " + attacker_name(decks, view, view.blocks[view.cursor]) +
               " damages next";
    case Step::Cleanup:
        return "discard down to seven cards";
    case Step::Mulligan:
        return "keep " + counted(std::max(mover.hand_size() - mover.mulligans, 0), "card") +
               " of this hand, or mulligan";
    case Step::Bottom:
        return "put a card under the library";
    default:
        // The sentence speaks to the card's owner, and would mislead the other seat.
        const bool is_own = view.mover == view.resolving.seat;
        return effect_task(view) + ", for " + std::string(decks[view.resolving.card].name()) +
               (is_own ? ". " + effect_sentence(current_effect(decks, view)) : "");
    }
}

} // namespace

std::string body_text(int power, int toughness) {
    return std::to_string(power) + "/" + std::to_string(toughness);
}

std::map<CardId, int> copies_in(std::span<const CardId> cards) {
    std::map<CardId, int> copies;
    for (const CardId card : cards) {
        ++copies[card];
    }
    return copies;
}

std::string copies_text(const Card& card, int copies) {
    return (copies > 1 ? std::to_string(copies) + " " : "") + std::string(card.name());
}

std::string card_names(const Decks& decks, std::span<const CardId> cards) {
    std::vector<std::string> names;
    for (const auto& [card, copies] : copies_in(cards)) {
        names.push_back(copies_text(decks[card], copies));
    }
    return joined(names, ", ");
}

std::string names_from_top(const Decks& decks, std::span<const CardId> cards) {
    std::vector<std::string> names;
    for (auto card = cards.rbegin(); card != cards.rend() && *card != no_card; ++card) {
        names.emplace_back(decks[*card].name());
    }
    return joined(names, ", ");
}

std::vector<std::string> creature_notes(const Decks& decks, const State& view, Spot spot) {
    const Creature& one = view[spot];
    std::vector<std::string> notes;
    const auto note = [&](bool holds, const std::string& text) {
        notes.resize(notes.size() + (holds ? 1 : 0), text);
    };
    for (const Side& owner : view.sides) {
        for (const Aura& aura : owner.auras) {
            note(aura.host == spot, "with " + std::string(decks[aura.card].name()));
        }
    }
    note(one.damage > 0, std::to_string(one.damage) + " damage");
    note(one.is(Status::Sick), "new this turn");
    note(one.is(Status::Tapped), "tapped");
    note(one.is(Status::Attacking), "attacking");
    for (const Block block : view.blocks) {
        note(spot == Spot::at(other(view.active), block.blocker),
             "blocking " + attacker_name(decks, view, block));
    }
    return notes;
}

std::string heading(const Decks& decks, const State& view) {
    const std::string whose = std::string(decks.name(view.active)) + "'s";
    if (view.step == Step::Mulligan || view.step == Step::Bottom) {
        return "Before the first turn, which is " + whose;
    }
    return view.turn() == 0 ? whose + " turn"
                            : "Turn " + std::to_string(view.turn()) + ", " + whose;
}

std::string question(const Decks& decks, const State& view) {
    return std::string(decks.name(view.mover)) + " to " + task(decks, view);
}

} // namespace dagor::mtg
