// Each kind of effect, on the cards that have it.
#include "tests/games/mtg/scene.hpp"

#include <string>
#include <vector>

namespace dagor::test {
namespace {

/// Seat 0 has lands for any spell. `own` begins with its hand.
Scene holding(const std::string& own, const std::string& enemy = "",
              const std::string& cards = "") {
    return {"lands=4*Plains,4*Island,4*Swamp,4*Mountain,4*Forest hand=" + own, enemy, cards};
}

TEST_CASE("A lethal Lava Axe ends the game, and a spent card goes to the graveyard") {
    Scene scene = holding("Lava_Axe", "life=5 creatures=Coral_Eel");
    CHECK(scene.play("cast").legal() == "target:opponent target:self");
    CHECK(Scene(scene).play("target:self").life(0) == 15);
    CHECK(scene.play("target:opponent").outcome() == Outcome::Seat0Wins);
    CHECK(scene.field(0, "graveyard") == "Lava_Axe");
}

TEST_CASE("Damage goes to a creature, a player, the opponent, or all that lack flying") {
    Scene hammer = holding("Volcanic_Hammer creatures=Hill_Giant", "creatures=2*Giant_Octopus");
    CHECK(hammer.play("cast").legal() ==
          "target:enemy:Giant_Octopus#1 target:opponent target:own:Hill_Giant target:self");
    CHECK(hammer.play("target:enemy:Giant_Octopus#1").field(1, "graveyard") == "Giant_Octopus");

    CHECK(holding("Sizzle").play("cast").life(1) == 17);

    Scene tremor =
        holding("Tremor creatures=Eager_Cadet,Hill_Giant", "creatures=Suntail_Hawk,Coral_Eel");
    CHECK(tremor.play("cast").field(0, "creatures") == "Hill_Giant:damage=1");
    CHECK(tremor.field(1, "creatures") == "Suntail_Hawk");
}

TEST_CASE("A spell needs a legal target") {
    CHECK(holding("Vengeance,Vicious_Hunger,Pacifism,Raise_Dead,Monstrous_Growth graveyard=Index")
              .legal() == "end-turn");
    CHECK(holding("Vengeance", "creatures=Hill_Giant").legal() == "end-turn");
}

TEST_CASE("Life is gained and lost, and both seats may lose at once") {
    CHECK(holding("Sacred_Nectar").play("cast").life(0) == 24);
    CHECK(holding("Venerable_Monk").play("cast").life(0) == 22);
    CHECK(holding("Serpent_Warrior life=3").play("cast").outcome() == Outcome::Seat1Wins);
    CHECK(holding("Maggot_Carrier life=1", "life=1").play("cast").outcome() == Outcome::Draw);

    Scene hunger = holding("Vicious_Hunger", "creatures=Glory_Seeker");
    CHECK(hunger.play("cast").life(0) == 22);
    CHECK(hunger.field(1, "graveyard") == "Glory_Seeker");
}

TEST_CASE("Vengeance destroys a tapped creature, and Stone Rain a land") {
    Scene vengeance = holding("Vengeance", "creatures=Hill_Giant,Vizzerdrix:tapped");
    CHECK(vengeance.play("cast").field(1, "graveyard") == "Vizzerdrix");

    Scene rain("lands=3*Mountain hand=Stone_Rain",
               "lands=2*Island,Plains hand=Eager_Cadet library=Index");
    CHECK(rain.play("cast").legal() ==
          "target:enemy:Island target:enemy:Plains target:own:Mountain");
    CHECK(rain.play("target:enemy:Plains").field(1, "graveyard") == "Plains");
    CHECK(rain.legal() == "cast:Index end-turn");
}

TEST_CASE("Aven Cloudchaser destroys an enchantment if there is one, even its owner's") {
    CHECK(holding("Aven_Cloudchaser").play("cast").side(0).creatures.size() == 1);
    Scene own = holding("Aven_Cloudchaser creatures=Eager_Cadet:damage=1 auras=Holy_Strength:0:0");
    CHECK(own.play("cast").field(0, "graveyard") == "Eager_Cadet Holy_Strength");

    Scene both =
        holding("Aven_Cloudchaser creatures=Hill_Giant auras=Flight:0:0", "auras=Pacifism:0:0");
    CHECK(both.play("cast").legal() == "target:enemy:Pacifism target:own:Flight");
    CHECK(both.play("target:enemy:Pacifism").legal() == "attack:Hill_Giant end-turn");
    CHECK(both.side(0).creatures[0].has(mtg::Keyword::Flying));
}

TEST_CASE("Boosts last for the turn") {
    Scene growth = holding("Monstrous_Growth creatures=Grizzly_Bears");
    CHECK(growth.play("cast attack").life(1) == 14);
    CHECK(growth.field(0, "creatures") == "Grizzly_Bears:tapped");

    Scene nausea =
        holding("Nausea creatures=Bog_Imp,Hill_Giant", "creatures=Coral_Eel,Glory_Seeker");
    CHECK(nausea.play("cast").field(0, "creatures") == "Hill_Giant:-1/-1");
    CHECK(nausea.field(1, "graveyard") == "Coral_Eel");
    CHECK(nausea.play("end-turn").field(1, "creatures") == "Glory_Seeker");
}

TEST_CASE("Panic Attack stops from none to three creatures from blocking") {
    Scene scene = holding("Panic_Attack creatures=Hill_Giant", "creatures=4*Coral_Eel");
    scene.play("cast");
    CHECK(Scene(scene).play("decline").field(0, "graveyard") == "Panic_Attack");
    CHECK(scene.play("Coral_Eel").legal() ==
          "decline target:enemy:Coral_Eel#2 target:own:Hill_Giant");
    CHECK(scene.play("Coral_Eel Coral_Eel attack").legal() ==
          "block:Hill_Giant:with:Coral_Eel#4 no-block:Coral_Eel#4");
}

TEST_CASE("Auras change their creature for as long as they stay") {
    Scene scene = holding("Unholy_Strength,Flight,Fear,Reflexes creatures=Grizzly_Bears");
    scene.play("Unholy_Strength Flight Fear Reflexes end-turn");
    const mtg::Creature bears = scene.side(0).creatures[0];
    CHECK(bears.power == 4);
    CHECK(bears.toughness == 3);
    CHECK(bears.keywords ==
          mtg::Keywords(mtg::Keyword::Flying, mtg::Keyword::Fear, mtg::Keyword::FirstStrike));

    Scene pacifism = holding("Pacifism creatures=Coral_Eel", "creatures=Hill_Giant");
    CHECK(pacifism.play("cast Hill_Giant attack").life(1) == 18);
    CHECK(pacifism.legal() == "end-turn play:Plains");

    Scene dehydration = holding("Dehydration", "creatures=Hill_Giant:tapped");
    CHECK(dehydration.play("cast").mover() == 1);
    CHECK(dehydration.field(1, "creatures") == "Hill_Giant:tapped");
}

TEST_CASE("Auras follow their creature to their owners' graveyards, and others stay on theirs") {
    Scene scene = holding("Volcanic_Hammer auras=Pacifism:1:0",
                          "creatures=Coral_Eel,Hill_Giant auras=Flight:1:0,Fear:1:1");
    scene.play("cast Coral_Eel");
    CHECK(scene.field(0, "graveyard") == "Pacifism Volcanic_Hammer");
    CHECK(scene.field(1, "graveyard") == "Coral_Eel Flight");
    CHECK(scene.field(1, "auras") == "Fear:1:0");
}

TEST_CASE("Cards are drawn on entering, and by choice on dying") {
    CHECK(holding("Merchant_of_Secrets library=Index,Forest").play("cast").field(0, "hand") ==
          "Index");
    CHECK(holding("Merchant_of_Secrets library=").play("cast").outcome() == Outcome::Seat1Wins);

    Scene fishers("creatures=Aven_Fisher hand=Forest", "creatures=Aven_Fisher");
    CHECK(fishers.play("attack block").legal() == "accept decline");
    CHECK(fishers.mover() == 1);
    CHECK(fishers.play("accept").mover() == 0);
    fishers.play("decline");
    CHECK(fishers.field(0, "hand") + " " + fishers.field(1, "hand") == "Forest Plains");
    CHECK(fishers.field(0, "graveyard") == "Aven_Fisher");
    CHECK(fishers.legal() == "end-turn play:Forest");
}

TEST_CASE("The victim picks what Mind Rot and Ravenous Rats discard") {
    Scene rot = holding("Mind_Rot", "hand=2*Island,Index,Vizzerdrix");
    CHECK(rot.play("cast opponent").mover() == 1);
    CHECK(rot.legal() == "discard:Index discard:Island discard:Vizzerdrix");
    CHECK(rot.play("Island Index").field(1, "graveyard") == "Index Island");
    CHECK(holding("Mind_Rot", "hand=Index").play("cast opponent").field(1, "graveyard") == "Index");
    CHECK(holding("Ravenous_Rats", "hand=Index,Island").play("cast Island").field(1, "graveyard") ==
          "Island");
}

TEST_CASE("Coercion shows the hand, and its caster picks") {
    Scene scene = holding("Coercion,Forest", "hand=2*Island,Vizzerdrix");
    CHECK(scene.play("cast").mover() == 0);
    CHECK(scene.legal() == "discard:Island discard:Vizzerdrix");
    CHECK(scene.play("Vizzerdrix").field(1, "graveyard") == "Vizzerdrix");
    CHECK(scene.field(1, "shown") == "Island Island");
    CHECK(holding("Coercion").play("cast").field(0, "graveyard") == "Coercion");
}

TEST_CASE("Raise Dead must return a creature card, and Gravedigger may") {
    const std::string dead = " graveyard=Hill_Giant,Coral_Eel,Index,Forest";
    Scene raise = holding("Raise_Dead" + dead, "graveyard=Vizzerdrix");
    CHECK(raise.play("cast").legal() == "return:Coral_Eel return:Hill_Giant");
    CHECK(raise.play("Hill_Giant").field(0, "shown") == "Hill_Giant");
    CHECK(holding("Gravedigger" + dead).play("cast").legal() ==
          "decline return:Coral_Eel return:Hill_Giant");
}

TEST_CASE("Rampant Growth's land enters tapped and Wood Elves' untapped, and both shuffle") {
    const std::string library = " library=Mountain,Forest,Index,Vizzerdrix known-top=4";
    Scene growth("lands=2*Forest hand=Rampant_Growth,Raging_Goblin" + library, "");
    CHECK(growth.play("cast").legal() == "decline fetch:Forest fetch:Mountain");
    CHECK(Scene(growth).play("decline").side(0).known_top == 0);
    CHECK(growth.play("Mountain").field(0, "tapped") == "RGG");
    CHECK(growth.side(0).known_top == 0);
    CHECK(growth.legal() == "end-turn");

    Scene elves("lands=3*Forest hand=Wood_Elves,Norwood_Ranger,Island" + library, "");
    CHECK(elves.play("cast:Wood_Elves").legal() == "decline fetch:Forest");
    CHECK(elves.play("Forest").legal() == "cast:Norwood_Ranger end-turn play:Island");
}

TEST_CASE("Elvish Pioneer may put a land into play, tapped, besides the turn's own") {
    Scene scene("lands=Forest hand=Elvish_Pioneer,Mountain,Island,Index", "");
    CHECK(scene.play("cast").legal() == "decline put:Island put:Mountain");
    CHECK(scene.play("Island").field(0, "tapped") == "UG");
    CHECK(scene.legal() == "end-turn play:Mountain");
}

TEST_CASE("Index reorders the top five cards, and Sage Owl what there is of the top four") {
    Scene index = holding("Index library=Plains,Island,Swamp,Mountain,Forest,Vizzerdrix");
    CHECK(index.play("cast").legal() == "top:Forest top:Island top:Mountain top:Plains top:Swamp");
    CHECK(
        index.play("Forest Swamp Plains Mountain").items(0, "library") ==
        std::vector<std::string>{"Forest", "Swamp", "Plains", "Mountain", "Island", "Vizzerdrix"});
    CHECK(holding("Sage_Owl library=Island,Swamp").play("cast Swamp").items(0, "library") ==
          std::vector<std::string>{"Swamp", "Island"});
}

TEST_CASE("A new card of known effects is one line") {
    const std::string cards =
        "Wrath|sorcery|2WW||destroy: every creature\n"
        "Counsel|sorcery|2U||draw 2\n"
        "Leap|sorcery|U||+1/+0 and gains flying this turn: chosen creature\n"
        "Festering Imp|creature|B|1/1|flying; on dying, -1/-1 this turn: chosen creature\n"
        "Weakness|aura|B||host creature -2/-1; on entering, draw 1\n"
        "Snow-Covered Island|basic land|||mana U";
    Scene wrath = holding("Wrath creatures=Hill_Giant", "creatures=Vizzerdrix,Wall_of_Air", cards);
    CHECK(wrath.play("cast").field(1, "graveyard") == "Vizzerdrix Wall_of_Air");
    CHECK(holding("Counsel", "", cards).play("cast").field(0, "hand") == "Plains Plains");
    CHECK(holding("Leap creatures=Hill_Giant", "creatures=Coral_Eel", cards)
              .play("cast Hill_Giant attack")
              .life(1) == 16);

    Scene imp = holding("Weakness", "creatures=Festering_Imp,Coral_Eel", cards);
    imp.play("cast Festering_Imp");
    CHECK(imp.field(0, "hand") == "Plains");
    CHECK(imp.field(1, "graveyard") == "Coral_Eel Festering_Imp");

    CHECK(Scene("hand=Snow-Covered_Island,Index", "", cards).play("play").legal() ==
          "cast:Index end-turn");
}

} // namespace
} // namespace dagor::test
