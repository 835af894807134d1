// Deck lists and card files, as people save them.
#include "tests/games/mtg/scene.hpp"
#include "tests/support/data.hpp"

#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>

namespace dagor::test {
namespace {

using namespace std::string_literals;

std::string option(const host::ConfiguredGame& game, const std::string& name) {
    for (const host::Assignment& assignment : game.options()) {
        if (assignment.name == name) {
            return assignment.value;
        }
    }
    return "";
}

host::ConfiguredGame with_files(const std::string& deck, const std::string& cards = "") {
    const TempFolder folder;
    return load_mtg({{"deck1", folder.write("my deck.txt", deck)},
                     {"cards", folder.write("cards.tsv", cards)}});
}

/// The deck in a file, as a record keeps it.
std::string deck_in(const std::string& bytes, const std::string& cards = "") {
    return option(with_files(bytes, cards), "deck1");
}

std::string utf16(std::string_view ascii, bool little_endian) {
    std::string bytes;
    for (const char letter : ascii) {
        bytes += little_endian ? std::string{letter, '\0'} : std::string{'\0', letter};
    }
    return bytes;
}

TEST_CASE("Every shape of deck list gives the same deck") {
    const std::string plain = "4 Hill Giant\n8 Mountain\n";
    const std::string xml = R"(<?xml version="1.0" encoding="utf-8"?>
        <Deck xmlns:xsd="http://www.w3.org/2001/XMLSchema"><NetDeckID>0</NetDeckID>
          <Cards CatID="1" Quantity="4" Sideboard="false" Name="Hill Giant" />
          <Cards Quantity="2" Sideboard="true" Name="Shatter" />
          <Cards Name="Mountain" Quantity="8" Sideboard="false"/></Deck>)";
    const std::string list = GENERATE_COPY(values<std::string>({
        plain,
        "4x Hill Giant\n8X mountain",
        "Hill Giant x3\nHILL GIANT\nMountain 8\n0 Index",
        "  4   Hill   Giant \t\r\n\r\n8\tMountain\r\n\r\n",
        "4 Hill Giant\r8 Mountain\r",
        "\xEF\xBB\xBF" + plain,
        "\xFF\xFE" + utf16(plain, true),
        "\xFE\xFF" + utf16(plain, false),
        utf16(plain, true),
        "4\xC3\x97 Hill\xC2\xA0Giant\n8 Mountain",
        "# Caf\xE9\n4\xA0Hill Giant\n8 Mountain",
        "Creatures (4)\n4 Hill Giant\n\n8 LANDS\n8 Mountain",
        plain + "\n2 Stone Rain\n1 Shatter\n",
        ("About\nName Big 4\n\nDeck\n4 Hill Giant (8ED) 194\n8 Mountain (8ED) S5\n\nSideboard\n2 "
         "Shatter (8ED) 1"),
        "Companion\n1 Lurrus\n\nDeck\n" + plain,
        ("3 Hill Giant (8ED) 194 *F*\n1 Hill Giant #big #red\n8 Mountain (8ED) "
         "343\n\nSIDEBOARD:\n2 "
         "Stone Rain"),
        ("[metadata]\nName=Giants\nDescription=4 of them\n[Main]\n4 Hill Giant+|8ED|194\n8 "
         "Mountain|8ED\n[Sideboard]\n2 Stone Rain|8ED|221"),
        ("NAME:Giants\n4 [8ED:194] Hill Giant\n8 [8ED:343] Mountain\nSB: 2 [8ED:221] Stone "
         "Rain\nLAYOUT MAIN:(1,1)(NONE,false,50)|([8ED:194])"),
        "// Giants\n4 Hill Giant // the best\nSB: 2 Stone Rain\n8 Mountain\n// Sideboard\n1 Index",
        ("4x Hill Giant (8ed) 194 [Creature]\n2x Stone Rain (8ed) 225 [Sideboard]\n8x Mountain "
         "(8ed) 343 [Land]\n3x Lava Axe (8ed) 197 [Burn,Ideas{noDeck}{noPrice}] ^Have,#37d67a^"),
        "[shop]\nWinsToUnlock=0\nCredits=1200\n[metadata]\nName=Giants\n[main]\n" + plain,
        "[main]\n" + plain + "[quest]\nDifficulty=easy\n2 Index\n",
        xml,
        "\xFF\xFE" + utf16(xml, true),
        R"(<cockatrice_deck><zone name="main"><card number="4" name="Hill Giant"/><card number="8"
           name="Mountain"/></zone><zone name="side"><card number="1" name="Index"/></zone></cockatrice_deck>)",
    }));
    CAPTURE(list);
    CHECK(deck_in(list) == "4 Hill Giant; 8 Mountain;");
}

TEST_CASE("A blank line starts a sideboard only after a deck that is whole without the rest") {
    const auto [list, size] = GENERATE(table<std::string, std::size_t>({
        {"36 Hill Giant\n24 Mountain\n\n15 Tremor", 60},
        {"36 Hill Giant\n24 Mountain\n\n2 Forest", 60},
        {"24 Hill Giant\n\n12 Tremor\n\n24 Mountain\n\n15 Index", 60},
        {"24 Hill Giant\n24 Mountain\n\n12 Tremor", 60},
        {"23 Hill Giant\n17 Mountain\n\n22 Index", 40},
        {"18 Hill Giant\n\n15 Mountain", 33},
        {"18 Mountain\n\n15 Hill Giant", 33},
        {"18 Hill Giant\n7 Forest\n\n8 Mountain", 33},
        {"15 Mountain\n\n12 Hill Giant\n\n6 Tremor", 33},
        {"12 Hill Giant\n15 Mountain\n\n// Burn\n6 Tremor", 33},
        {"12 Hill Giant\n15 Mountain\n\n6 Tremor\nSideboard\n2 Index", 33},
    }));
    CAPTURE(list);
    const auto game = with_files(list);
    CHECK(typed<Mtg>(game).decks().list(0).size() == size);
}

TEST_CASE("A deck that will not do gets a message with its line") {
    const auto [list, message] = GENERATE(table<std::string, std::string>({
        {"8 Mountain\r\n\r\n4 Hill Gaint\r\n",
         "my deck.txt': line 3: there is no card called 'Hill Gaint'; the nearest is 'Hill Giant'"},
        {"1 Serra", "the nearest is 'Serra Angel'"},
        {"", "the deck is empty"},
        {"Sideboard\n4 Hill Giant", "the deck is empty"},
        {"100 Mountain\n21 Hill Giant",
         "line 2: this brings the deck to 121 cards, past the limit of 120"},
        {"99999999999999999999 Mountain", "line 1: '99999999999999999999' is no number of copies"},
        {"8 Mountain\n-4 Hill Giant", "line 2: '-4' is no number of copies"},
        {"8 Mountain\n2.5 Hill Giant", "line 2"},
        {"<Deck>\n<Cards Quantity='4' Name='Hil Giant'/></Deck>",
         "line 2: there is no card called"},
        {"<Deck>\n<Cards Quantity='four' Name='Index'/></Deck>", "line 2: 'four' is no number"},
        {"<Deck>\n\n<Cards Quantity=", "line 3: the XML is broken"},
        {"<html></html>", "this XML is no deck"},
        {"PK\x03\x04\x14\0\0"s, "it is not a text file"},
        {std::string(std::size_t{2} << 20, 'a'), "larger than the limit of 1 MiB"},
    }));
    CHECK_THROWS_WITH(deck_in(list), contains(message));
}

TEST_CASE("Every unknown card of a deck is named once, with a suggestion only if one is near") {
    CHECK_THROWS_WITH(deck_in("17 Mountain\n4 Shock\n4 Unsummon\n1 shock\n4 Hill Gaint"),
                      contains("line 2: there is no card called 'Shock'\n"
                               "line 3: there is no card called 'Unsummon'\n"
                               "line 5: there is no card called 'Hill Gaint'; the nearest is "
                               "'Hill Giant'\n-o cards=FILE"));
}

TEST_CASE("A deck is a bundled name, a file, or the list itself") {
    CHECK(option(load_mtg({{"deck1", "Onyx"}}), "deck1") == "onyx");
    CHECK(option(load_mtg({{"deck1", "8 mountain; 4x hill giant"}}), "deck1") ==
          "4 Hill Giant; 8 Mountain;");
    CHECK_THROWS_WITH(
        load_mtg({{"deck2", "glod"}}),
        contains("deck2 'glod': there is no such file, and the bundled decks are bronze, gold,"));
    CHECK_THROWS_WITH(load_mtg({{"deck1", TempFolder().path().parent_path().string()}}),
                      contains("a folder"));
    CHECK_THROWS_WITH(load_mtg({{"cards", "missing.tsv"}}), contains("there is no such file"));
}

TEST_CASE("A deck at the limit plays, and so does one smaller than a hand") {
    const auto game = load_mtg({{"deck1", "60 Mountain; 60 Raging Goblin"}, {"deck2", "3 Island"}});
    AnyState state = game.rules().start(1);
    Random random(1);
    CHECK(playout(game.rules(), state, random, 1000) == Outcome::Seat0Wins);
}

TEST_CASE("A record's options make the same game again, without the files") {
    const auto game =
        with_files("4 Ach, Hans' Ogre\n8 Mountain\n2 Hill Giant",
                   "Ach, Hans' Ogre\tcreature\t2R\t3/2\thaste; on entering, own life -1\n"
                   "Unused\tcreature\t1\t1/1\nHill Giant\tcreature\t2R\t3/3\t\n");
    const auto again = load_mtg(game.options());
    CHECK(again.options() == game.options());
    CHECK(std::memcmp(again.rules().bytes(), game.rules().bytes(), sizeof(Mtg)) == 0);
    CHECK(option(game, "cards") ==
          "Ach, Hans' Ogre|creature|2R|3/2|haste; on entering, own life -1\n"
          "Hill Giant|creature|2R|3/3|");
}

TEST_CASE("Names match whatever their apostrophes and accents") {
    const std::string cards = "Juz\xC3\xA1m's Djinn|creature|2BB|5/5|";
    const std::string list = GENERATE("1 Juz\xC3\xA1m\xE2\x80\x99s Djinn", "1 JUZ\xC1M\x92S DJINN",
                                      "1 juzams djinn", "1 Juza\xCC\x81m's Djinn");
    CHECK(deck_in(list, cards) == "1 Juz\xC3\xA1m's Djinn;");
}

TEST_CASE("A card file may come from a spreadsheet") {
    const std::string cards =
        GENERATE("name\ttype\tcost\tpower/toughness\teffect\r\nImp\tcreature\t1B\t1/2\tflying; on "
                 "entering, draw 1\r\n\t\t\t\t\r\n",
                 "\xEF\xBB\xBFName,Type,Cost,P/T,Effect\nImp,creature,1B,1/2,\"flying; on "
                 "entering, draw 1\",,\n",
                 "sep=;\n\"Imp\";\"creature\";\"1B\";\"1/2\";\"flying; on entering, draw 1\"",
                 "My cards\n\n,Effect,Notes,Cost,Name,Power/Toughness,Type\n,\"flying; on "
                 "entering, draw 1\",new,1B,Imp,1/2,creature",
                 "| Name | Type | Cost | P/T | Effect |\n|---|---|---|---|---|\n| Imp | creature | "
                 "1B | 1/2 | flying; on entering, draw 1 |",
                 "Imp,creature,1B,1/2,flying; on entering, draw 1",
                 "# Mine\n Imp | Creature | {1}{b} | 1 / 2 | Flying;  On entering, draw 1. ");
    const auto game = with_files("1 Imp", cards);
    const mtg::Decks& decks = typed<Mtg>(game).decks();
    const mtg::Card& imp = decks[decks.list(0)[0]];
    CHECK(imp.cost == mtg::Mana{.coloured = {0, 0, 1, 0, 0}, .total = 2});
    CHECK(imp.toughness == 2);
    CHECK(imp.keywords == mtg::Keyword::Flying);
    REQUIRE(imp.effects.size() == 1);
    CHECK(imp.effects[0] ==
          mtg::Effect{.kind = mtg::EffectKind::Draw, .trigger = mtg::Trigger::Enters, .amount = 1});
}

TEST_CASE("A card that will not do gets a message with its line") {
    const auto [line, message] = GENERATE(table<std::string, std::string>({
        {"Bolt|instant|R||damage 3: opponent", "its type is creature, artifact creature, sorcery"},
        {"Imp|creature|XB|1/1|", "the cost 'XB'"},
        {"Imp|creature||1/1|", "the cost ''"},
        {"Imp|creature|B|01-Jan|", "format that column as text"},
        {"Imp|creature|B|100/1|", "power must be a whole number from 0 to 99"},
        {"Imp|creature|B|1/1|trample", "'trample': it is no known keyword or effect"},
        {"Imp|creature|B|1/1|draw 1", "begins with 'on entering,'"},
        {"Imp (old)|creature|B|1/1|", "a name needs a letter"},
        {"Zap|sorcery|R||damage 3: chosen land", "cannot act on 'chosen land'"},
        {"Zap|sorcery|R||", "a sorcery needs an effect"},
        {"Zap|sorcery|R||draw 1;draw 1;draw 1;draw 1;draw 1", "at most 4 effects"},
        {"Zap|sorcery|R||swampwalk this turn: chosen creature", "only these can be gained"},
        {"Veil|aura|W||on entering, draw 1", "begin with 'host creature'"},
        {"Waste|basic land|||mana C", "a land's effect is 'mana'"},
        {"RAT|creature|B|2/2|", "an earlier line has another card"},
    }));
    CHECK_THROWS_WITH(with_files("1 Swamp", "Rat|creature|B|1/1|\n" + line),
                      contains("line 2: ") && contains(message));
}

} // namespace
} // namespace dagor::test
