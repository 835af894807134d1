// Turns, mana and combat.
#include "tests/games/mtg/scene.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>
#include <vector>

namespace dagor::test {
namespace {

using mtg::Step;

TEST_CASE("A game starts with 20 life and seven cards each, and either seat may go first") {
    const auto game = load_game("mtg");
    int seat_0_first = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Position<Mtg> start(typed<Mtg>(game), typed<Mtg>(game).start(seed));
        for (const Seat seat : {0, 1}) {
            REQUIRE(start.life(seat) == 20);
            REQUIRE(start.hand(seat).size() == 7);
            REQUIRE(start.library(seat).size() == 26);
        }
        REQUIRE(start.to_move() == start.active());
        seat_0_first += start.active() == 0 ? 1 : 0;
    }
    CHECK_THAT(seat_0_first, near(100, 25));
}

TEST_CASE("A London mulligan draws seven again, and then puts a card under the library for each") {
    const auto game = load_game("mtg");
    Position<Mtg> now(typed<Mtg>(game), typed<Mtg>(game).start(3));
    const Seat first = now.active();
    const auto decide = [&](Seat seat, mtg::Verb verb) {
        REQUIRE(now.to_move() == seat);
        now = now.after(mtg::Action{verb}.move());
    };
    const std::vector dealt(now.hand(first).begin(), now.hand(first).end());
    decide(first, mtg::Verb::Mulligan);
    CHECK(now.hand(first).size() == 7);
    CHECK(!std::ranges::equal(now.hand(first), dealt));
    decide(other(first), mtg::Verb::Keep);
    decide(first, mtg::Verb::Mulligan);
    decide(first, mtg::Verb::Keep);
    for (int card = 0; card < 2; ++card) {
        REQUIRE(now.step() == Step::Bottom);
        const Move move = now.moves()[0];
        now = now.after(move);
        CHECK(now.library(first).front() == mtg::Action::of(move).card);
    }
    CHECK(now.step() == Step::Main);
    CHECK(now.turn() == 1);
    CHECK(now.hand(first).size() == 5);                         // The first turn has no draw,
    CHECK(now.after(mtg::pass).hand(other(first)).size() == 8); // and the second has.
}

TEST_CASE("Seven mulligans leave no hand to decide about") {
    const auto game = load_game("mtg");
    Position<Mtg> now(typed<Mtg>(game), typed<Mtg>(game).start(3));
    while (now.turn() == 0) {
        now = now.after(*std::prev(now.moves().end()));
    }
    CHECK(now.side(0).mulligans == 7);
    CHECK(now.side(1).mulligans == 7);
    CHECK(now.hand(0).size() + now.hand(1).size() == 1); // The second turn's draw.
}

TEST_CASE("A seat plays one land a turn, and identical cards are one move") {
    Scene scene("hand=3*Forest,Mountain,Norwood_Ranger", "");
    CHECK(scene.legal() == "end-turn play:Forest play:Mountain");
    CHECK(scene.play("play:Forest").legal() == "cast:Norwood_Ranger end-turn");
    CHECK(scene.play("end-turn end-turn").legal() ==
          "cast:Norwood_Ranger end-turn play:Forest play:Mountain play:Plains");
}

TEST_CASE("A cost needs its colours and its total") {
    const std::string hand = " hand=Trained_Armodon,Grizzly_Bears,Hill_Giant,Wall_of_Spears";
    CHECK(Scene("lands=Forest,2*Mountain" + hand, "").legal() ==
          "cast:Grizzly_Bears cast:Wall_of_Spears end-turn");
    CHECK(Scene("lands=4*Forest tapped=G" + hand, "").legal() ==
          "cast:Grizzly_Bears cast:Trained_Armodon cast:Wall_of_Spears end-turn");
}

TEST_CASE("Mana is paid so that the rest of the hand stays castable") {
    const auto tapped = [](const std::string& side) {
        return Scene(side, "").play("cast:Grizzly_Bears").field(0, "tapped");
    };
    CHECK(tapped("lands=2*Forest,Mountain hand=Grizzly_Bears,Raging_Goblin") == "GG");
    CHECK(tapped("lands=2*Forest,Mountain hand=Grizzly_Bears,Norwood_Ranger") == "RG");
    CHECK(tapped("lands=3*Forest,Plains,2*Mountain "
                 "hand=Grizzly_Bears,2*Raging_Goblin,2*Norwood_Ranger") == "WG");
    // With the land that is still to be played.
    CHECK(tapped("lands=2*Forest,2*Mountain hand=Grizzly_Bears,Trained_Armodon,Forest") == "RG");
}

TEST_CASE("Only the seat whose turn begins untaps") {
    Scene scene("lands=2*Forest tapped=GG creatures=Hill_Giant:tapped",
                "lands=Island tapped=U creatures=Coral_Eel:tapped");
    scene.play("end-turn");
    CHECK(scene.field(0, "creatures") == "Hill_Giant:tapped");
    CHECK(scene.field(0, "tapped") == "GG");
    CHECK(scene.field(1, "creatures") == "Coral_Eel");
    CHECK(scene.field(1, "tapped").empty());
}

TEST_CASE("A new creature waits a turn to attack unless it has haste, but can block at once") {
    Scene scene("lands=5*Mountain hand=Hill_Giant,Raging_Goblin", "creatures=Coral_Eel");
    CHECK(scene.play("cast:Hill_Giant cast:Raging_Goblin").legal() ==
          "attack:Raging_Goblin end-turn");
    scene.play("end-turn attack:Coral_Eel");
    CHECK(scene.legal() == "block:Coral_Eel:with:Hill_Giant no-block:Hill_Giant");
    CHECK_THAT(scene.play("pass pass end-turn").legal(), contains("attack:Hill_Giant"));
}

TEST_CASE("A hand is discarded down to seven at the end of its turn") {
    Scene scene("hand=7*Craw_Wurm,2*Vizzerdrix", "");
    CHECK(scene.play("end-turn").legal() == "discard:Craw_Wurm discard:Vizzerdrix");
    scene.play("discard:Vizzerdrix discard:Craw_Wurm");
    CHECK(scene.field(0, "graveyard") == "Craw_Wurm Vizzerdrix");
    CHECK(scene.mover() == 1);
}

TEST_CASE("Drawing from an empty library loses, and having one does not") {
    Scene scene("", "library=Island");
    CHECK(scene.play("end-turn end-turn").outcome() == Outcome::Ongoing);
    CHECK(scene.play("end-turn").outcome() == Outcome::Seat0Wins);
    CHECK(scene.legal().empty());
}

TEST_CASE("Attackers tap unless they have vigilance, and walls stay at home") {
    Scene scene("creatures=2*Hill_Giant,Serra_Angel,Wall_of_Air,Coral_Eel:tapped hand=Forest", "");
    CHECK(scene.legal() ==
          "attack-all attack:Hill_Giant#1 attack:Serra_Angel end-turn play:Forest");
    CHECK(scene.play("attack:Serra_Angel attack:Hill_Giant#1").legal() ==
          "attack:Hill_Giant#2 done");
    scene.play("done");
    CHECK(scene.life(1) == 13);
    CHECK(scene.field(0, "creatures") ==
          "Coral_Eel:tapped Hill_Giant Hill_Giant:tapped Serra_Angel Wall_of_Air");
    CHECK(scene.legal() == "end-turn play:Forest"); // A second main phase, and no second combat.
}

TEST_CASE("Life at zero loses") {
    CHECK(Scene("creatures=Hill_Giant", "life=3").play("attack").outcome() == Outcome::Seat0Wins);
    CHECK(Scene("creatures=Hill_Giant", "life=4").play("attack").outcome() == Outcome::Ongoing);
}

TEST_CASE("Evasion limits who may block") {
    const auto [attacker, defender, can_block] = GENERATE(table<std::string, std::string, bool>({
        {"Hill_Giant", "creatures=Wind_Drake", true},
        {"Hill_Giant", "creatures=Wind_Drake:tapped", false},
        {"Hill_Giant", "creatures=Goblin_Raider", false},
        {"Wind_Drake", "creatures=Hill_Giant", false},
        {"Wind_Drake", "creatures=Storm_Crow", true},
        {"Wind_Drake", "creatures=Giant_Spider", true},
        {"Severed_Legion", "creatures=Hill_Giant", false},
        {"Severed_Legion", "creatures=Scathe_Zombies", true},
        {"Severed_Legion", "creatures=Wall_of_Spears", true},
        {"Phantom_Warrior", "creatures=Wall_of_Air", false},
        {"Bog_Wraith", "creatures=Hill_Giant lands=Swamp", false},
        {"Bog_Wraith", "creatures=Hill_Giant lands=Forest", true},
        {"Canyon_Wildcat", "creatures=Hill_Giant lands=Mountain", false},
        {"Rushwood_Dryad", "creatures=Hill_Giant lands=Forest", false},
    }));
    CAPTURE(attacker, defender);
    Scene scene("creatures=" + attacker, defender);
    CHECK((scene.play("attack").state().step == Step::Block) == can_block);
    CHECK((scene.life(1) == 20) == can_block);
}

TEST_CASE("Creatures that die in combat go to the graveyard at once") {
    Scene scene("creatures=Grizzly_Bears hand=Forest", "creatures=Glory_Seeker");
    scene.play("attack block");
    CHECK(scene.side(0).creatures.empty());
    CHECK(scene.side(1).creatures.empty());
    CHECK(scene.field(0, "graveyard") == "Grizzly_Bears");
    CHECK(scene.field(1, "graveyard") == "Glory_Seeker");
    CHECK(scene.life(1) == 20);
}

TEST_CASE("Damage adds up within a turn, and wears off at its end") {
    Scene scene("creatures=Hill_Giant lands=2*Mountain hand=Volcanic_Hammer",
                "creatures=Wall_of_Air");
    scene.play("attack block");
    CHECK(scene.field(1, "creatures") == "Wall_of_Air:damage=3");
    CHECK(Scene(scene).play("cast target:enemy:Wall_of_Air").field(1, "graveyard") ==
          "Wall_of_Air");
    scene.play("end-turn");
    CHECK(scene.field(0, "creatures") == "Hill_Giant:tapped");
    CHECK(scene.field(1, "creatures") == "Wall_of_Air");
}

TEST_CASE("Several creatures may block one, and the attacker orders them") {
    Scene scene("creatures=Spined_Wurm", "creatures=2*Glory_Seeker,Giant_Octopus");
    scene.play("attack block block block");
    CHECK(scene.mover() == 0);
    CHECK(scene.legal() == "damage:Giant_Octopus damage:Glory_Seeker#1");
    CHECK(Scene(scene).play("damage:Giant_Octopus").field(1, "graveyard") ==
          "Giant_Octopus Glory_Seeker");
    scene.play("damage:Glory_Seeker#1 damage:Glory_Seeker#2");
    CHECK(scene.field(1, "graveyard") == "Glory_Seeker Glory_Seeker");
    CHECK(scene.field(0, "graveyard") == "Spined_Wurm");
}

TEST_CASE("A blocked attacker is no longer the same as its twin") {
    Scene scene("creatures=2*Hill_Giant", "creatures=2*Glory_Seeker");
    CHECK(scene.play("attack-all").legal() ==
          "block:Hill_Giant#1:with:Glory_Seeker#1 no-block:Glory_Seeker#1");
    scene.play("block block:Hill_Giant#2:with:Glory_Seeker#2");
    CHECK(scene.life(1) == 20);
}

TEST_CASE("What first strike kills does not strike back") {
    const auto [attacker, blockers, dead] = GENERATE(table<std::string, std::string, std::string>({
        {"Sabretooth_Tiger", "Glory_Seeker", "|Glory_Seeker"},
        {"Glory_Seeker", "Sabretooth_Tiger", "Glory_Seeker|"},
        {"Sabretooth_Tiger", "Hill_Giant", "Sabretooth_Tiger|"},
        {"Sabretooth_Tiger", "Tundra_Wolves", "Sabretooth_Tiger|Tundra_Wolves"},
        {"Hill_Giant", "Sabretooth_Tiger", "|Sabretooth_Tiger"},
    }));
    Scene scene("creatures=" + attacker, "creatures=" + blockers);
    scene.play("attack block");
    CHECK(scene.field(0, "graveyard") + "|" + scene.field(1, "graveyard") == dead);
    CHECK(scene.life(1) == 20);
}

TEST_CASE("Lethal first strike ends the game before the other damage") {
    Scene scene("creatures=Sabretooth_Tiger,Hill_Giant", "life=2");
    CHECK(scene.play("attack-all").life(1) == 0);
}

TEST_CASE("A side that is full takes no more creatures or auras") {
    CHECK(Scene("creatures=24*Wall_of_Air lands=Plains hand=Eager_Cadet,Island", "").legal() ==
          "end-turn play:Island");
    CHECK(Scene("creatures=Wall_of_Air auras=12*Flight:0:0 lands=Island hand=Flight", "").legal() ==
          "end-turn");
}

TEST_CASE("The metrics count each seat's turns, life, damage, cards and losses") {
    Scene scene("turns=3 creatures=Hill_Giant,Coral_Eel lands=4*Mountain hand=Mountain,Lava_Axe",
                "turns=2 life=8 creatures=Glory_Seeker");
    scene.play("play:Mountain cast target:opponent attack-all block:Coral_Eel");
    const auto* metrics = scene.rules().extension<dagor_metrics_ext>(DAGOR_EXT_METRICS);
    const auto measure = [&](Seat seat) {
        const Mtg::State state = scene.state();
        std::vector<double> values(metrics->count);
        metrics->measure(scene.rules().bytes(), &state, seat, values.data());
        return values;
    };
    CHECK(std::vector<std::string>(metrics->names, metrics->names + metrics->count) ==
          std::vector<std::string>{"turns", "life", "damage", "cards_played", "creatures_lost"});
    CHECK(measure(0) == std::vector<double>{3, 20, 8, 2, 1});
    CHECK(measure(1) == std::vector<double>{2, 0, 0, 0, 1});
}

} // namespace
} // namespace dagor::test
