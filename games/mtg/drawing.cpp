// The table as lines of text. It is drawn from the viewer's view, so it cannot show a secret.
#include "texts.hpp"
#include "words.hpp"

#include <dagor/games/mtg.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace dagor::mtg {
namespace {

using Lines = std::vector<std::string>;

class Drawing {
public:
    Drawing(const Decks& decks, const State& state, Seat viewer)
        : decks_(decks), view_(Mtg::observe(state, viewer)), viewer_(viewer) {}

    /// The viewer's side is the nearer one, at the foot.
    std::string text() {
        text_ = heading(decks_, view_).english + "\n";
        const Seat far = viewer_ == spectator ? 0 : other(viewer_);
        side(far);
        side(other(far));
        if (view_.step != Step::Over) {
            text_ += question(decks_, view_).english + "\n";
        }
        return text_;
    }

private:
    std::string name(Seat seat) const { return decks_.name(seat); }

    void row(std::string label, const Lines& lines) {
        constexpr std::size_t label_width = 11;
        for (const std::string& line : lines) {
            if (!line.empty()) {
                label.resize(label_width, ' ');
                text_.append("  ").append(label).append(line).append("\n");
                label.clear();
            }
        }
    }

    void side(Seat seat) {
        const Side& side = view_.sides[seat];
        text_ += name(seat) + (seat == viewer_ ? " (you)" : "") + ": " + std::to_string(side.life) +
                 " life, " + counted(side.hand_size(), "card") + " in hand, " +
                 std::to_string(side.zones.size(Zone::Library)) + " in library\n";
        const std::string tapped = tapped_letters(side.lands, side.unspent);
        row("Lands", {card_names(decks_, side.zones[Zone::Lands]) +
                      (tapped.empty() ? "" : " (tapped: " + tapped + ")")});
        Lines creatures;
        for (int index = 0; index < side.creatures.size(); ++index) {
            creatures.push_back(creature(Spot::at(seat, index)));
        }
        row("Creatures", creatures);
        row("Dying", {card_names(decks_, side.zones[Zone::Dying])});
        row("Graveyard", {card_names(decks_, side.zones[Zone::Graveyard])});
        const auto library = side.zones[Zone::Library];
        row("On top", {names_from_top(decks_, library.last(side.known_top))});
        row("At bottom", {names_from_top(decks_, library.first(side.known_bottom))});
        row(seat == viewer_ || viewer_ == spectator ? "Hand" : "Known hand", hand(side));
    }

    Lines hand(const Side& side) const {
        Lines lines;
        for (const auto& [id, copies] : copies_in(side.zones.hand())) {
            const Card& card = decks_[id];
            Lines parts{copies_text(card, copies)};
            if (!card.is_land()) {
                parts[0] += " {" + cost_text(card.cost) + "}";
                parts[0] += card.is_creature() ? " " + body_text(card.power, card.toughness) : "";
                parts.resize(card.text().empty() ? 1 : 2, std::string(card.text()));
            }
            lines.push_back(id == no_card ? "" : joined(parts, ", "));
        }
        return lines;
    }

    std::string creature(Spot spot) const {
        const Creature& one = view_[spot];
        Lines notes = keyword_names(one.keywords);
        if (const Bilingual standing = creature_notes(decks_, view_, spot);
            !standing.english.empty()) {
            notes.push_back(standing.english);
        }
        notes.insert(notes.begin(), creature_name(decks_, view_, spot) + " " +
                                        body_text(one.power, one.toughness));
        return joined(notes, ", ");
    }

    const Decks& decks_;
    State view_;
    Seat viewer_;
    std::string text_;
};

} // namespace

std::string draw(const Decks& decks, const State& state, Seat viewer) {
    return Drawing(decks, state, viewer).text();
}

} // namespace dagor::mtg
