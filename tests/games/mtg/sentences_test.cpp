// What the cards in a scene say.
#include "plugin/scene.hpp"
#include "tests/games/mtg/scene.hpp"
#include "tests/support/data.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

/// The first item of seat 0's scene whose text begins so.
Item item_in(const Scene& scene, const std::string& text) {
    const AnyState& state = scene.any_state();
    const auto items =
        host::scene_of(scene.rules(), {state, {}, state, state}, 0, {}).value().items;
    const auto found =
        std::ranges::find_if(items, [&](const Item& item) { return item.text.starts_with(text); });
    REQUIRE(found != items.end());
    return *found;
}

Item card_in_hand(const std::string& name, const std::string& cards = "") {
    std::string word = name;
    std::ranges::replace(word, ' ', '_');
    return item_in(Scene("hand=" + word, "", cards), name);
}

TEST_CASE("Each bundled card shows its type, and a sentence for each keyword and effect") {
    const std::vector<Row> cards = read_table(source_path("games/mtg/data/cards.tsv"));
    REQUIRE(cards.size() > 90);
    for (const Row& card : cards) {
        const Item item = card_in_hand(card.at("name"));
        CAPTURE(item.text, item.detail);
        const std::string& body = card.at("power/toughness");
        CHECK(lower(item.value) == card.at("type") + (body.empty() ? "" : " " + body));

        const std::string& effect = card.at("effect");
        const auto clauses = std::ranges::count_if(split(effect, ';'), [](std::string_view clause) {
            return !trim(clause).empty() && trim(clause) != "shuffle";
        });
        CHECK(std::ranges::count(item.detail, '.') == clauses);
        CHECK(item.detail.find_first_of("-+/:;") == std::string::npos);
        for (const char* word : {"chosen", "host", "optional", " own ", "walk", "target"}) {
            CHECK(item.detail.find(word) == std::string::npos);
        }
        for (const char digit : effect) { // "The top card" is one, and "up to" begins at none.
            CHECK((digit < '2' || digit > '9' || item.detail.find(digit) != std::string::npos));
        }
    }
}

TEST_CASE("Each kind of effect has its sentence, on a user's own card too") {
    const std::vector<std::pair<std::string, std::string>> sentences{
        {"damage 3: chosen creature or player",
         "A creature or player of your choice takes 3 damage."},
        {"damage 1: you", "You take 1 damage."},
        {"damage 1: every creature that lacks flying",
         "Every creature that does not fly takes 1 damage."},
        {"own life +4", "Your life goes up by 4."},
        {"life -1: both players", "The life of each player goes down by 1."},
        {"optional draw 1", "If you wish, you take the top card of your library into your hand."},
        {"draw 2: opponent",
         "Your opponent takes the top 2 cards of their library into their hand."},
        {"chosen player discards 2 of their choice",
         "A player of your choice picks 2 cards in their hand to discard."},
        {"see the opponent's hand, pick one card, it is discarded",
         "Your opponent shows you their hand, and you pick one card for them to discard."},
        {"destroy: chosen tapped creature", "A tapped creature of your choice is destroyed."},
        {"destroy: chosen land", "A land of your choice is destroyed."},
        {"destroy: chosen enchantment", "An aura of your choice is destroyed."},
        {"no-block this turn: 0 to 3 chosen creatures",
         "For this turn, each of up to 3 creatures of your choice is not allowed to block."},
        {"+2/-1 and gains haste this turn: every creature",
         "For this turn, every creature has 2 more power and 1 less toughness and may attack in "
         "the turn that it arrives."},
        {"own graveyard to hand: chosen creature card",
         "You take a creature of your choice out of your graveyard and into your hand."},
        {"fetch an Island, tapped; shuffle",
         "You bring an Island from your library into play tapped, and the library is shuffled."},
        {"a basic land from hand into play, untapped",
         "You bring a basic land from your hand into play untapped."},
        {"reorder own top 5", "You see the top 5 cards of your library and choose their order."},
    };
    for (const auto& [effect, sentence] : sentences) {
        CHECK(card_in_hand("Mine", "Mine|sorcery|R||" + effect).detail == sentence);
    }
    CHECK(card_in_hand("Mine", "Mine|aura|R||host creature +0/+2").detail ==
          "With it, a creature of your choice has 2 more toughness.");
    CHECK(
        card_in_hand("Mine", "Mine|creature|R|1/1|on entering, own life +1; on dying, own life -2")
            .detail ==
        "When it arrives, your life goes up by 1. After it dies, your life goes down by 2.");
    CHECK(card_in_hand("Island").detail == "It gives blue mana.");
}

TEST_CASE("Each keyword has a sentence that says what it does") {
    const std::vector<std::pair<std::string, std::string>> telling_words{
        {"flying", "It flies"},
        {"reach", "block creatures that fly"},
        {"vigilance", "stays untapped"},
        {"haste", "may attack"},
        {"first strike", "hits first"},
        {"fear", "neither black nor artifacts"},
        {"unblockable", "every blocker."},
        {"no-block", "not allowed to block"},
        {"defender", "not allowed to attack"},
        {"no-untap", "stays tapped"},
        {"plainswalk", "a Plains"},
        {"islandwalk", "an Island"},
        {"swampwalk", "a Swamp"},
        {"mountainwalk", "a Mountain"},
        {"forestwalk", "a Forest"},
    };
    for (const auto& [keyword, text] : telling_words) {
        CHECK_THAT(card_in_hand("Mine", "Mine|creature|R|1/1|" + keyword).detail, contains(text));
    }
}

TEST_CASE("A creature in play, the question and the narration use the same sentences") {
    Scene scene("hand=Panic_Attack lands=3*Mountain", "creatures=Hill_Giant:tapped,Coral_Eel");
    CHECK_THAT(item_in(scene.play("cast"), std::string(scene.rules().seat_name(0)) + " to").text,
               contains("for Panic Attack. For this turn, each of up to 3 creatures"));
    const Item giant = item_in(scene.play("target:enemy:Hill_Giant"), "Hill Giant");
    CHECK(giant.detail == "Tapped. It is not allowed to block.");
    CHECK(giant.value == "Creature 3/3");
    CHECK_THAT(scene.log(0), contains("Hill Giant is not allowed to block."));
}

} // namespace
} // namespace dagor::test
