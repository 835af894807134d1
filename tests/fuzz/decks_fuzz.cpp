// A file for Magic: a deck list or, if it starts with a heading, further cards.
//
// Configuring a game reads every bundled card again, which would allow only some tens of inputs a
// second. So this calls the plugin's own parsers, and plays just one accepted file in 64.
#include "games/mtg/catalog.hpp"
#include "games/mtg/deck_list.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <string>
#include <string_view>

namespace {

using namespace dagor;

void play_with(std::string_view bytes, bool as_cards) {
    const std::string path = test::saved_as("deck.txt", bytes);
    host::Assignments options{{as_cards ? "cards" : "deck1", path}};
    if (as_cards) {
        options.push_back({"deck1", "20 Test; 20 Forest"});
    }
    const host::GuardedGame game(test::game_named("mtg"), options);
    test::play_on(game, game.start(1));
}

} // namespace

void fuzz(std::string_view bytes) {
    static const mtg::Catalog bundled;
    const bool as_cards = bytes.starts_with("name\t");
    if (as_cards) {
        mtg::Catalog catalog = bundled;
        catalog.add(bytes);
    } else {
        mtg::read_deck(bytes, bundled);
    }
    if (hash_bytes(bytes.data(), bytes.size()) % 64 == 0) {
        play_with(bytes, as_cards);
    }
}
