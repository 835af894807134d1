#include "scene.hpp"

#include "bilingual.hpp"
#include "card_sentences.hpp"
#include "texts.hpp"
#include "words.hpp"

#include <dagor/games/mtg/choices.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace dagor::mtg {
namespace {

std::string spot_of(Seat seat, const char* place, int number = 0) {
    return std::to_string(seat) + ":" + place + ":" + std::to_string(number);
}

Tone tone_of(const Card& card) {
    constexpr std::array tones{Tone::White, Tone::Blue, Tone::Black, Tone::Red, Tone::Green};
    Tone tone = card.is_land() ? tones[card.land_colour] : Tone::Plain;
    for (const Colour colour : colours) {
        if (card.cost.coloured[colour] > 0) {
            tone = tone == Tone::Plain ? tones[colour] : Tone::Gold;
        }
    }
    return tone;
}

/// How a card stands in play, and then what it does.
std::string detail_of(const Card& card, Keywords keywords, const Bilingual& standing = {}) {
    Bilingual detail;
    if (!standing.english.empty()) {
        detail = {as_sentence(standing.english), as_sentence(standing.spanish)};
    }
    detail.append({joined(card_sentences(card, keywords), " "),
                   joined(spanish::card_sentences(card, keywords), " ")},
                  " ");
    return detail.tagged();
}

/// What an aura in play does to the creature that it is on.
std::string aura_detail(const Card& card, const std::string& host) {
    const Bilingual detail{
        as_sentence("with it, " + host + " " + change_phrase(card.effects[0])),
        as_sentence("con ella, " + host + " " + spanish::change_phrase(card.effects[0]))};
    return detail.tagged();
}

Bilingual type_line(const Card& card) {
    switch (card.type) {
    case Type::Land:
        return {"Basic land", "Tierra básica"};
    case Type::Creature:
        return card.artifact != 0 ? Bilingual{"Artifact creature", "Criatura artefacto"}
                                  : Bilingual{"Creature", "Criatura"};
    case Type::Sorcery:
        return {"Sorcery", "Conjuro"};
    case Type::Aura:
        return {"Aura", "Aura"};
    default:
        return {};
    }
}

/// A card's foot: its type, and then a creature's body or the count of a land.
std::string foot_of(const Card& card, const std::string& figures) {
    Bilingual foot = type_line(card);
    foot.append({figures, figures}, " ");
    return foot.tagged();
}

class Painter {
public:
    Painter(Canvas& canvas, const Moment<State>& moment, const Decks& decks)
        : canvas_(canvas), decks_(decks), view_(moment.view), viewer_(moment.viewer) {}

    void table() {
        const Seat far = viewer_ == spectator ? 0 : other(viewer_);
        if (viewer_ == spectator || view_.sides[far].zones.size(Zone::ShownHand) > 0) {
            hand(far);
        }
        estate(far);
        creatures(far);
        canvas_.row();
        canvas_.add({.stress = Stress::Strong, .text = heading(decks_, view_).tagged()});
        if (view_.step != Step::Over) {
            canvas_.add({.text = question(decks_, view_).tagged()});
        }
        creatures(other(far));
        estate(other(far));
        hand(other(far));
    }

    void offer(std::span<const Move> moves) {
        canvas_.row();
        for (const Move move : moves) {
            if (const std::optional<Bilingual> text = button_text(Action::of(move).verb)) {
                canvas_.add(
                    {.kind = ItemKind::Button, .spot = text->english, .text = text->tagged()});
                canvas_.bind(move, {text->english});
            } else {
                clicks(move);
            }
        }
    }

private:
    /// Begins the row of something of a seat's. `yours` is all of its Spanish for the viewer's own.
    void row(Seat seat, const Bilingual& what, const char* yours) {
        const std::string name = decks_.name(seat);
        const Bilingual theirs{name + "'s " + what.english, what.spanish + " de " + name};
        canvas_.row((seat == viewer_ ? Bilingual{"Your " + what.english, yours} : theirs).tagged());
    }

    Item face(CardId id, std::string spot) const {
        const Card& card = decks_[id];
        return {.kind = ItemKind::Card,
                .tone = tone_of(card),
                .spot = std::move(spot),
                .text = std::string(card.name()),
                .badge = card.is_land() ? "" : cost_text(card.cost),
                .detail = detail_of(card, card.keywords),
                .value =
                    foot_of(card, card.is_creature() ? body_text(card.power, card.toughness) : "")};
    }

    void hand(Seat seat) {
        const bool is_open = viewer_ == spectator || viewer_ == seat;
        row(seat, is_open ? Bilingual{"hand", "Mano"} : Bilingual{"known hand", "Mano conocida"},
            "Tu mano");
        for (const auto& [id, copies] : copies_in(view_.sides[seat].zones.hand())) {
            for (int copy = 0; copy < copies && id != no_card; ++copy) {
                canvas_.add(face(id, spot_of(seat, "hand", id)));
            }
        }
    }

    /// The player, the lands and the piles.
    void estate(Seat seat) {
        const Side& side = view_.sides[seat];
        row(seat, {"life and lands", "Vida y tierras"}, "Tu vida y tus tierras");
        const std::string held = std::to_string(side.hand_size());
        const std::string undrawn = std::to_string(side.zones.size(Zone::Library));
        const std::string life = std::to_string(side.life);
        const Bilingual cards{held + " in hand, " + undrawn + " in library",
                              held + " en mano, " + undrawn + " en biblioteca"};
        canvas_.add({.kind = ItemKind::Card,
                     .tone = Tone::Shaded,
                     .spot = spot_of(seat, "player"),
                     .text = decks_.name(seat),
                     .detail = cards.tagged(),
                     .value = Bilingual{life + " life", life + " de vida"}.tagged()});
        std::array<int, colours.size()> untapped{};
        std::ranges::copy(side.unspent.coloured, untapped.begin());
        for (const auto& [id, copies] : copies_in(side.zones[Zone::Lands])) {
            int& left = untapped[decks_[id].land_colour];
            const int ready = std::min(left, copies);
            left -= ready;
            Item land = face(id, spot_of(seat, "land", id));
            land.stress = ready == 0 ? Stress::Faint : Stress::None;
            const Bilingual tapped{std::to_string(copies - ready) + " tapped",
                                   counted(copies - ready, "girada")};
            land.detail = detail_of(decks_[id], {}, ready < copies ? tapped : Bilingual());
            land.value = foot_of(decks_[id], "\xC3\x97" + std::to_string(copies));
            canvas_.add(land);
        }
        const auto library = side.zones[Zone::Library];
        pile({"Dying", "Muriendo"}, card_names(decks_, side.zones[Zone::Dying]));
        pile({"Graveyard", "Cementerio"}, card_names(decks_, side.zones[Zone::Graveyard]));
        pile({"On top", "Arriba"}, names_from_top(decks_, library.last(side.known_top)));
        pile({"At bottom", "Al fondo"}, names_from_top(decks_, library.first(side.known_bottom)));
    }

    void pile(const Bilingual& title, const std::string& names) {
        if (!names.empty()) {
            canvas_.add({.kind = ItemKind::Card,
                         .stress = Stress::Faint,
                         .text = title.tagged(),
                         .detail = names});
        }
    }

    void creatures(Seat seat) {
        const Side& side = view_.sides[seat];
        row(seat, {"creatures", "Criaturas"}, "Tus criaturas");
        for (int index = 0; index < side.creatures.size(); ++index) {
            const Spot spot = Spot::at(seat, index);
            const Creature& one = view_[spot];
            Item card = face(one.card, spot_of(seat, "creature", index));
            card.stress = is_fighting(spot)        ? Stress::Strong
                          : one.is(Status::Tapped) ? Stress::Faint
                                                   : Stress::None;
            card.text = creature_name(decks_, view_, spot);
            card.badge.clear();
            card.detail =
                detail_of(decks_[one.card], one.keywords, creature_notes(decks_, view_, spot));
            card.value = foot_of(decks_[one.card], body_text(one.power, one.toughness));
            canvas_.add(card);
        }
        for (int index = 0; index < side.auras.size(); ++index) {
            const Aura& aura = side.auras[index];
            Item card = face(aura.card, spot_of(seat, "aura", index));
            card.badge.clear();
            card.detail = aura_detail(decks_[aura.card], creature_name(decks_, view_, aura.host));
            canvas_.add(card);
        }
    }

    bool is_fighting(Spot spot) const {
        const auto blocks = [&](Block block) { return block.blocker == spot.index; };
        if (spot.seat == view_.active) {
            return view_[spot].is(Status::Attacking);
        }
        return (view_.step == Step::Block && view_.cursor == spot.index) ||
               std::any_of(view_.blocks.begin(), view_.blocks.end(), blocks);
    }

    /// Nothing for a move that is made by a click on a card.
    std::optional<Bilingual> button_text(Verb verb) const {
        switch (verb) {
        case Verb::Keep:
            return Bilingual{"Keep", "Conservar"};
        case Verb::Mulligan:
            return Bilingual{"Mulligan", "Mulligan"};
        case Verb::AttackAll:
            return Bilingual{"Attack with all", "Atacar con todas"};
        case Verb::Accept:
            return Bilingual{"Accept", "Aceptar"};
        case Verb::Pass:
            return view_.step == Step::Main     ? Bilingual{"End turn", "Terminar el turno"}
                   : view_.step == Step::Attack ? Bilingual{"Done", "Terminar"}
                   : view_.step == Step::Block  ? Bilingual{"No block", "No bloquear"}
                                                : Bilingual{"Decline", "Rechazar"};
        default:
            return std::nullopt;
        }
    }

    void clicks(Move move) {
        const auto [verb, card, spot] = Action::of(move);
        switch (verb) {
        case Verb::Play:
            return canvas_.bind(move, {spot_of(view_.mover, "hand", card)});
        case Verb::Pick:
            return pick(move, card);
        case Verb::TargetPlayer:
            return canvas_.bind(move, {spot_of(spot.seat, "player")});
        case Verb::TargetLand:
            return canvas_.bind(move, {spot_of(spot.seat, "land", card)});
        case Verb::TargetAura:
            return canvas_.bind(move, {spot_of(spot.seat, "aura", spot.index)});
        case Verb::Order:
            return canvas_.bind(move, {spot_of(spot.seat, "creature", spot.index)});
        default:
            // Twins share one move, and a click on any of them makes it.
            const Creatures& all = view_.sides[spot.seat].creatures;
            for (int index = spot.index; index < all.size(); ++index) {
                if (first_twin(all, index) == spot.index) {
                    canvas_.bind(move, {spot_of(spot.seat, "creature", index)});
                }
            }
        }
    }

    /// A card that is in no hand is laid out beside the buttons.
    void pick(Move move, CardId card) {
        const Step step = view_.step;
        if (step == Step::Return || step == Step::Fetch || step == Step::Reorder) {
            canvas_.add(face(card, spot_of(view_.mover, "choice", card)));
            canvas_.bind(move, {spot_of(view_.mover, "choice", card)});
        } else {
            const Seat holder = step == Step::Coerce ? other(view_.mover) : view_.mover;
            canvas_.bind(move, {spot_of(holder, "hand", card)});
        }
    }

    Canvas& canvas_;
    const Decks& decks_;
    const State& view_;
    Seat viewer_;
};

} // namespace

void show(Canvas& canvas, const Moment<State>& moment, const Decks& decks) {
    Painter painter(canvas, moment, decks);
    painter.table();
    painter.offer(moment.moves);
}

} // namespace dagor::mtg
