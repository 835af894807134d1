// greedy, expert and the starter, through the command line.
#include "tests/games/mtg/scene.hpp"
#include "tests/support/program.hpp"

#include <nlohmann/json.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::test {
namespace {

/// The first player's share of the points. Neither may fault.
double score(const std::string& p1, const std::string& p2, int games, const Words& more = {}) {
    const auto result =
        run_host(Words{"--game", "mtg", "--p1", p1, "--p2", p2, "--games", std::to_string(games),
                       "--seed", "1", "--jobs", "1", "--json"} +
                 more)
            .json();
    REQUIRE(result["players"][0]["faults"].empty());
    REQUIRE(result["players"][1]["faults"].empty());
    return (result["players"][0]["wins"].get<double>() + result["draws"].get<double>() / 2) / games;
}

/// The moves of each game against greedy.
std::vector<nlohmann::json> games_of(const std::string& player, const Words& more) {
    const TempFolder folder;
    const Run run = run_host(Words{"--game", "mtg", "--p1", player, "--p2", "greedy", "--seed", "1",
                                   "--jobs", "1", "--record", folder / "games"} +
                             more);
    REQUIRE(run.status == 0);
    std::vector<nlohmann::json> games;
    const std::string lines = slurp(folder / "games");
    for (const std::string_view line : split(trim(lines), '\n')) {
        games.push_back(nlohmann::json::parse(line)["moves"]);
    }
    return games;
}

/// The first moves that a player makes from a position.
std::string opening(const std::string& player, const std::string& position, std::size_t count) {
    const auto games =
        games_of(player, {"--position", position, "--max-moves", std::to_string(count)});
    std::string text;
    for (const auto& move : games.at(0)) {
        text += (text.empty() ? "" : " ") + move.get<std::string>();
    }
    return text;
}

TEST_CASE("greedy beats random, and expert beats greedy, with every pair of decks") {
    const std::string decks = GENERATE(from_range(deck_pairs.begin(), deck_pairs.end() - 1));
    CAPTURE(decks);
    CHECK(score("greedy", "random", 2000, {"-o", decks}) > 0.8);
    CHECK(score("expert", "greedy", 2000, {"-o", decks}) > 0.6);
}

TEST_CASE("Each of expert's nine parameters changes its play") {
    const auto [name, most] = GENERATE(table<std::string, std::string>({
        {"costmin", "5"},
        {"powmin", "5"},
        {"toughmin", "5"},
        {"aggressive", "1"},
        {"defensive", "1"},
        {"opp_life", "1"},
        {"opp_creatures", "1"},
        {"own_life", "1"},
        {"own_creatures", "1"},
    }));
    CAPTURE(name);
    const auto low = games_of("expert:" + name + "=0", {"--games", "100"});
    const auto high = games_of("expert:" + name + "=" + most, {"--games", "100"});
    for (const std::size_t seat : {0, 1}) { // With each deck.
        int changed = 0;
        for (std::size_t game = seat; game < low.size(); game += 2) {
            changed += low[game] != high[game] ? 1 : 0;
        }
        CHECK(changed > 0);
    }
}

TEST_CASE("Each style suits its deck better than the other style does") {
    CHECK(score("expert:style=gold", "expert", 1000, {"--fixed-seats"}) >
          score("expert:style=silver", "expert", 1000, {"--fixed-seats"}));
    const Words as_silver{"--fixed-seats", "-o", "deck1=silver,deck2=gold"};
    CHECK(score("expert:style=silver", "expert", 1000, as_silver) >
          score("expert:style=gold", "expert", 1000, as_silver));
}

TEST_CASE("expert plays legally with its genes at their ends") {
    const std::string decks = GENERATE(from_range(deck_pairs.begin(), deck_pairs.end() - 1));
    const std::string timid = "expert:aggressive=0,defensive=0,costmin=5,powmin=5,toughmin=5";
    CHECK(score("expert:aggressive=1,defensive=1,costmin=0,powmin=0", timid, 300, {"-o", decks}) >
          0.5);
}

TEST_CASE("greedy spends the most mana that it can, and attacks with everything") {
    CHECK(
        opening("greedy",
                "| lands=2*Mountain,2*Forest hand=Hill_Giant,Forest,Trained_Armodon,Goblin_Raider "
                "creatures=Coral_Eel,Eager_Cadet | creatures=Vizzerdrix",
                4) == "play:Forest cast:Trained_Armodon cast:Goblin_Raider attack-all");
}

TEST_CASE("greedy blocks to kill, in a pair if it must") {
    CHECK(opening("greedy",
                  "step=block active=1 | creatures=2*Glory_Seeker,Eager_Cadet "
                  "| creatures=Vizzerdrix:attacking,Air_Elemental:attacking,Hill_Giant:attacking",
                  3) == "block:Hill_Giant:with:Glory_Seeker#1 block:Hill_Giant:with:Glory_Seeker#2 "
                        "no-block:Eager_Cadet");
}

TEST_CASE("expert makes the plays that a person would") {
    const auto [position, moves] = GENERATE(table<std::string, std::string>({
        // It finishes the game, where it would otherwise kill the creature.
        {"| lands=2*Mountain hand=Volcanic_Hammer | life=3 creatures=Hill_Giant",
         "cast:Volcanic_Hammer target:opponent"},
        {"| lands=2*Mountain hand=Volcanic_Hammer | creatures=Coral_Eel,Hill_Giant",
         "cast:Volcanic_Hammer target:enemy:Hill_Giant"},
        // It never aims harm at itself.
        {"| lands=4*Plains hand=Vengeance creatures=Vizzerdrix:tapped | hand=Index", "end-turn"},
        {"| life=3 lands=3*Swamp hand=Serpent_Warrior | hand=Index", "end-turn"},
        // It attacks where it is safe, or lethal.
        {"| creatures=Glory_Seeker | creatures=Hill_Giant", "end-turn"},
        {"| creatures=Glory_Seeker,Wind_Drake | creatures=Hill_Giant", "attack:Wind_Drake done"},
        {"| creatures=3*Glory_Seeker | life=4 creatures=Hill_Giant", "attack-all"},
        // It gives up a creature only to save its life.
        {"step=block active=1 | creatures=Glory_Seeker | creatures=Hill_Giant:attacking",
         "no-block:Glory_Seeker"},
        {"step=block active=1 | life=3 creatures=Glory_Seeker | creatures=Hill_Giant:attacking",
         "block:Hill_Giant:with:Glory_Seeker"},
    }));
    CHECK(opening("expert", position, words(moves).size()) == moves);
}

TEST_CASE("The starter player for Magic beats random", "[slow]") {
    const TempFolder folder;
    const Run made = run_shell(host_path() + " new bot --game mtg && make -C bot",
                               {.folder = folder.path().string()});
    INFO(made.err);
    REQUIRE(made.status == 0);
    CHECK(score(folder / "bot/bot.so", "random", 200) > 0.8);
}

} // namespace
} // namespace dagor::test
