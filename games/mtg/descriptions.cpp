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

Bilingual effect_task(const State& view) {
    const std::string place = std::to_string(view.cursor + 1);
    switch (view.step) {
    case Step::Target:
        return {"choose a target", "elegir un objetivo"};
    case Step::Confirm:
        return {"accept or decline", "aceptar o rechazar"};
    case Step::Discard:
        return {"discard " + counted(view.resolving.left, "card"),
                "descartar " + counted(view.resolving.left, "carta")};
    case Step::Reorder:
        return {"pick card " + place + " from the top",
                "elegir la carta " + place + " desde arriba"};
    default:
        return {"pick a card", "elegir una carta"};
    }
}

Bilingual resolving_task(const Decks& decks, const State& view) {
    const std::string card(decks[view.resolving.card].name());
    Bilingual text = effect_task(view);
    text.append({"for " + card, "por " + card}, ", ");
    // The sentence speaks to the card's owner, and would mislead the other seat.
    if (view.mover == view.resolving.seat) {
        const Effect& effect = current_effect(decks, view);
        text.append({effect_sentence(effect), spanish::effect_sentence(effect)}, ". ");
    }
    return text;
}

Bilingual task(const Decks& decks, const State& view) {
    const Side& mover = view.sides[view.mover];
    switch (view.step) {
    case Step::Main:
        if (view.fought != 0) {
            return {"play a card or end the turn", "jugar una carta o terminar el turno"};
        }
        return {"play a card, attack or end the turn",
                "jugar una carta, atacar o terminar el turno"};
    case Step::Attack:
        return {"declare another attacker, or be done", "declarar otro atacante, o terminar"};
    case Step::Block: {
        const std::string blocker = creature_name(decks, view, {view.mover, view.cursor});
        return {"block with " + blocker + ", or not", "decidir si bloquea con " + blocker};
    }
    case Step::Order: {
        const std::string attacker = attacker_name(decks, view, view.blocks[view.cursor]);
        return {"pick the blocker that " + attacker + " damages next",
                "elegir el siguiente bloqueador al que daña " + attacker};
    }
    case Step::Cleanup:
        return {"discard down to seven cards", "descartar hasta quedarse con siete cartas"};
    case Step::Mulligan: {
        const int kept = std::max(mover.hand_size() - mover.mulligans, 0);
        return {"keep " + counted(kept, "card") + " of this hand, or mulligan",
                "conservar " + counted(kept, "carta") + " de esta mano, o hacer mulligan"};
    }
    case Step::Bottom:
        return {"put a card under the library", "poner una carta debajo de la biblioteca"};
    default:
        return resolving_task(decks, view);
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

Bilingual creature_notes(const Decks& decks, const State& view, Spot spot) {
    const Creature& one = view[spot];
    Bilingual notes;
    const auto note = [&](bool holds, const Bilingual& text) {
        notes.append(holds ? text : Bilingual(), ", ");
    };
    for (const Side& owner : view.sides) {
        for (const Aura& aura : owner.auras) {
            const std::string name(decks[aura.card].name());
            note(aura.host == spot, {"with " + name, "con " + name});
        }
    }
    const std::string damage = std::to_string(one.damage);
    note(one.damage > 0, {damage + " damage", damage + " de daño"});
    note(one.is(Status::Sick), {"new this turn", "recién llegada"});
    note(one.is(Status::Tapped), {"tapped", "girada"});
    note(one.is(Status::Attacking), {"attacking", "atacando"});
    for (const Block block : view.blocks) {
        const std::string attacker = attacker_name(decks, view, block);
        note(spot == Spot::at(other(view.active), block.blocker),
             {"blocking " + attacker, "bloqueando a " + attacker});
    }
    return notes;
}

Bilingual heading(const Decks& decks, const State& view) {
    const std::string name = decks.name(view.active);
    if (view.step == Step::Mulligan || view.step == Step::Bottom) {
        return {"Before the first turn, which is " + name + "'s",
                "Antes del primer turno, que es de " + name};
    }
    if (view.turn() == 0) {
        return {name + "'s turn", "Turno de " + name};
    }
    const std::string turn = std::to_string(view.turn());
    return {"Turn " + turn + ", " + name + "'s", "Turno " + turn + ", de " + name};
}

Bilingual question(const Decks& decks, const State& view) {
    const std::string name = decks.name(view.mover);
    Bilingual text{name + " to", name + " debe"};
    text.append(task(decks, view), " ");
    return text;
}

} // namespace dagor::mtg
