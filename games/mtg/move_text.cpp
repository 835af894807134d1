#include "texts.hpp"
#include "words.hpp"

#include <dagor/games/mtg/choices.hpp>
#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::mtg {
namespace {

/// " #2" for the second of several items with the same card, and nothing for the only one.
template <class Items> std::string numbering(const Items& items, int index) {
    const auto same = [&](const auto& item) { return item.card == items[index].card; };
    if (std::count_if(items.begin(), items.end(), same) == 1) {
        return "";
    }
    return " #" + std::to_string(std::count_if(items.begin(), items.begin() + index + 1, same));
}

std::string creature_word(const Decks& decks, const State& state, Spot spot) {
    return one_word(decks[state[spot].card].name()) +
           std::string(trim(numbering(state.sides[spot.seat].creatures, spot.index)));
}

std::string pass_text(const Decks& decks, const State& state) {
    switch (state.step) {
    case Step::Main:
        return "end-turn";
    case Step::Attack:
        return "done";
    case Step::Block:
        return "no-block:" + creature_word(decks, state, {state.mover, state.cursor});
    default:
        return "decline";
    }
}

std::string pick_verb(Step step) {
    switch (step) {
    case Step::Bottom:
        return "bottom:";
    case Step::Return:
        return "return:";
    case Step::Fetch:
        return "fetch:";
    case Step::PutLand:
        return "put:";
    case Step::Reorder:
        return "top:";
    default:
        return "discard:";
    }
}

/// Whether a loosely typed text, as its name_key, could mean a move that is written so.
bool could_mean(const std::string& typed, std::string_view text) {
    const auto parts = split(text, ':');
    const std::string verb = name_key(parts[0]);
    return typed == verb || std::any_of(parts.begin() + 1, parts.end(), [&](std::string_view part) {
               const std::string name = name_key(part.substr(0, part.find('#')));
               return typed == name || typed == name_key(part) || typed == verb + name ||
                      typed == verb + name_key(part) || (verb == "cast" && typed == "play" + name);
           });
}

} // namespace

std::string creature_name(const Decks& decks, const State& state, Spot spot) {
    return std::string(decks[state[spot].card].name()) +
           numbering(state.sides[spot.seat].creatures, spot.index);
}

std::string format_move(const Decks& decks, const State& state, Move move) {
    const Action action = Action::of(move);
    const std::string card = one_word(decks[action.card].name());
    const bool is_own = action.spot.seat == state.mover;
    const std::string target = is_own ? "target:own:" : "target:enemy:";
    const auto creature = [&] { return creature_word(decks, state, action.spot); };
    switch (action.verb) {
    case Verb::Keep:
        return "keep";
    case Verb::Mulligan:
        return "mulligan";
    case Verb::Play:
        return (decks[action.card].is_land() ? "play:" : "cast:") + card;
    case Verb::Attack:
        return "attack:" + creature();
    case Verb::AttackAll:
        return "attack-all";
    case Verb::Block:
        return "block:" + creature() +
               ":with:" + creature_word(decks, state, {state.mover, state.cursor});
    case Verb::Order:
        return "damage:" + creature();
    case Verb::Accept:
        return "accept";
    case Verb::Pick:
        return pick_verb(state.step) + card;
    case Verb::TargetPlayer:
        return is_own ? "target:self" : "target:opponent";
    case Verb::TargetCreature:
        return target + creature();
    case Verb::TargetLand:
        return target + card;
    case Verb::TargetAura:
        return target + card +
               std::string(trim(numbering(state.sides[action.spot.seat].auras, action.spot.index)));
    default:
        return pass_text(decks, state);
    }
}

Move parse_move(const Decks& decks, const State& state, std::string_view text) {
    const MoveList<max_choices> moves([&](MoveSink& sink) { list_moves(decks, state, sink); });
    const std::string typed = name_key(text);
    std::vector<std::string> all;
    std::array<std::vector<std::size_t>, 2> meant; // Spelt out, and cut short.
    for (const Move move : moves) {
        const std::string written = format_move(decks, state, move);
        if (written == text || (move == pass && typed == "pass")) {
            return move;
        }
        if (const bool whole = name_key(written) == typed; whole || could_mean(typed, written)) {
            meant[whole ? 0 : 1].push_back(all.size());
        }
        all.push_back(written);
    }
    const auto& found = meant[meant[0].empty() ? 1 : 0];
    if (found.size() == 1) {
        return moves[found[0]];
    }
    if (found.empty()) {
        throw Refusal(in_quotes(text) + " is not a legal move; " +
                      (all.empty() ? "the game is over" : "those are " + joined(all, " ")));
    }
    std::vector<std::string> options;
    std::transform(found.begin(), found.end(), std::back_inserter(options),
                   [&](std::size_t index) { return all[index]; });
    throw Refusal(in_quotes(text) + " could be " + joined(options, " or "));
}

} // namespace dagor::mtg
