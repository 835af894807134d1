// The syntax of a position's text, which docs/students/games/magic.md describes:
//
//     step=main active=0 | life=20 hand=2*Forest,Hill_Giant | life=17 creatures=Coral_Eel:tapped
#pragma once

#include <dagor/games/mtg/state.hpp>

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::mtg {

/// In the order of Step, Trigger and Zone.
inline constexpr std::array<std::string_view, 17> step_names{
    "main",   "attack",  "block",   "order",  "cleanup", "mulligan", "bottom",   "over",    "",
    "target", "confirm", "discard", "coerce", "return",  "fetch",    "put-land", "reorder",
};
inline constexpr std::array<std::string_view, 3> trigger_names{"cast", "enters", "dies"};
inline constexpr std::array<std::string_view, 6> zone_names{"library", "hand",  "shown",
                                                            "lands",   "dying", "graveyard"};

/// The statuses that do not follow from the rest of a position.
inline constexpr std::array<std::pair<std::string_view, Status>, 4> status_names{{
    {"tapped", Status::Tapped},
    {"sick", Status::Sick},
    {"attacking", Status::Attacking},
    {"chosen", Status::Chosen},
}};

/// Calls `visit(name, number)` for each of a side's plain numbers. They are left out when they are
/// as in a new Side.
template <class AnySide, class Visit> void for_each_number(AnySide& side, Visit visit) {
    visit("life", side.life);
    visit("turns", side.turns);
    visit("damage", side.damage_dealt);
    visit("played", side.cards_played);
    visit("lost", side.creatures_lost);
    visit("known-top", side.known_top);
    visit("known-bottom", side.known_bottom);
    visit("mulligans", side.mulligans);
    visit("keeps", side.keeps);
    visit("decked", side.decked);
    visit("land-plays", side.unspent.land_plays);
}

/// Copies of one card, with what follows its name: "2*Hill_Giant:tapped".
struct Pile {
    int count = 1;
    std::string_view name;
    std::vector<std::string_view> details;
};

/// The `key=value` fields of one of a position's three parts. It refers to the text.
class Fields {
public:
    Fields() = default;
    explicit Fields(std::string_view text);

    /// Empty if there is no such field.
    std::string_view take(std::string_view key);
    std::vector<Pile> take_piles(std::string_view key);

    /// Refuses a field that nobody took.
    void finish() const;

private:
    std::map<std::string, std::string_view> values_;
    std::vector<std::string> known_;
};

struct PositionFields {
    /// Throws a Refusal for a text of another shape.
    explicit PositionFields(std::string_view text);

    /// Every card that belongs to a seat.
    std::vector<Pile> cards_of(Seat seat) const;

    Fields turn;
    std::array<Fields, 2> sides;
};

} // namespace dagor::mtg
