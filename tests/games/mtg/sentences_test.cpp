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

enum class Language { English, Spanish };

/// The first item of seat 0's scene whose text begins so, as a reader of that language sees it.
Item item_in(const Scene& scene, const std::string& text, Language language = Language::English) {
    const AnyState& state = scene.any_state();
    const auto items =
        host::scene_of(scene.rules(), {state, {}, state, state}, 0, {}).value().items;
    const auto found =
        std::ranges::find_if(items, [&](const Item& item) { return item.text.starts_with(text); });
    REQUIRE(found != items.end());
    Item item = *found;
    constexpr std::string_view tag = "\n[es] ";
    for (std::string* part : {&item.text, &item.detail, &item.value}) {
        if (const auto at = part->find(tag); at != std::string::npos) {
            *part =
                language == Language::English ? part->substr(0, at) : part->substr(at + tag.size());
        }
    }
    return item;
}

Item card_in_hand(const std::string& name, const std::string& cards = "",
                  Language language = Language::English) {
    std::string word = name;
    std::ranges::replace(word, ' ', '_');
    return item_in(Scene("hand=" + word, "", cards), name, language);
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

TEST_CASE("An aura in play names the creature that it changes") {
    Scene scene("hand=Pacifism lands=2*Plains", "creatures=Hill_Giant,Coral_Eel");
    scene.play("cast").play("target:enemy:Hill_Giant");
    CHECK(item_in(scene, "Pacifism").detail ==
          "With it, Hill Giant is not allowed to block and is not allowed to attack.");
    CHECK(item_in(scene, "Pacifism", Language::Spanish).detail ==
          "Con ella, Hill Giant no puede bloquear y no puede atacar.");
    CHECK(item_in(scene, "Hill Giant", Language::Spanish).detail ==
          "Con Pacifism. No puede bloquear. No puede atacar.");
}

TEST_CASE("Each bundled card has as many sentences in Spanish, with the same figures") {
    const auto figures_of = [](const Item& item) {
        std::string text = item.detail + item.value;
        // English says "the top card" for one.
        std::erase_if(text, [](char one) { return one != '.' && (one < '2' || one > '9'); });
        return text;
    };
    for (const Row& card : read_table(source_path("games/mtg/data/cards.tsv"))) {
        const Item english = card_in_hand(card.at("name"));
        const Item spanish = card_in_hand(card.at("name"), "", Language::Spanish);
        CAPTURE(english.text, spanish.detail);
        CHECK(figures_of(spanish) == figures_of(english));
        CHECK((english.detail.empty() || spanish.detail != english.detail));
        CHECK((english.value == "Aura" || spanish.value != english.value));
    }
}

TEST_CASE("A Spanish sentence agrees with its subject and its land") {
    const std::vector<std::pair<std::string, std::string>> sentences{
        {"damage 1: you", "Recibes 1 de daño."},
        {"life -1: both players", "Cada jugador pierde 1 de vida."},
        {"optional draw 1", "Si quieres, tomas 1 carta de encima de tu biblioteca."},
        {"draw 2: opponent", "Tu rival toma 2 cartas de encima de su biblioteca."},
        {"+2/-1 this turn: every creature",
         "Por este turno, cada criatura tiene 2 más de fuerza y 1 menos de resistencia."},
        {"fetch a Forest, tapped; shuffle",
         "Pones en juego un Bosque de tu biblioteca, ya girado, y la biblioteca se baraja."},
        {"fetch an Island, tapped; shuffle",
         "Pones en juego una Isla de tu biblioteca, ya girada, y la biblioteca se baraja."},
    };
    for (const auto& [effect, sentence] : sentences) {
        CHECK(card_in_hand("Mine", "Mine|sorcery|R||" + effect, Language::Spanish).detail ==
              sentence);
    }
}

} // namespace
} // namespace dagor::test
