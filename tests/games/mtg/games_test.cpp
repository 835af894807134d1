// What holds in every game: cards are kept, secrets are kept, and texts read back.
#include "tests/games/mtg/scene.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

using namespace mtg;

/// Calls `visit(state, move)` before each move of a random game, and gives its last state.
template <class Visit> State random_game(const AnyGame& rules, std::uint64_t seed, Visit visit) {
    Random random(~seed);
    AnyState state = rules.start(seed);
    for (int played = 0; played < 2000; ++played) {
        const auto moves = legal_moves(rules, state);
        if (moves.empty()) {
            break;
        }
        const Move move = random.pick(moves);
        visit(*static_cast<const State*>(state.data()), move);
        rules.apply(state, move);
    }
    return typed<Mtg>(state);
}

/// Calls `visit(game, state, move)` in so many random games of each pair of decks.
template <class Visit> void in_random_games(std::uint64_t games, Visit visit) {
    for (const std::string& decks : deck_pairs) {
        const auto game = load_game("mtg", decks);
        for (std::uint64_t seed = 0; seed < games; ++seed) {
            random_game(game.rules(), seed,
                        [&](const State& state, Move move) { visit(game, state, move); });
        }
    }
}

/// Two sums of scrambled numbers are equal only if the same cards went into them.
bool holds_both_decks(const Decks& decks, const State& state) {
    static const auto weights = [] {
        std::array<std::uint64_t, 256> table{};
        std::generate(table.begin(), table.end(),
                      [random = Random(1)]() mutable { return random.next(); });
        return table;
    }();
    for (const Seat seat : {0, 1}) {
        std::uint64_t balance = 0;
        for_each_card(state, seat, [&](CardId card) { balance += weights[card]; });
        for (const CardId card : decks.list(seat)) {
            balance -= weights[card];
        }
        if (balance != 0 ||
            state.sides[seat].lands.total != state.sides[seat].zones.size(Zone::Lands)) {
            return false;
        }
    }
    return true;
}

void check_random_games(std::uint64_t games_a_pair) {
    std::set<std::string> played;
    for (const std::string& pair : deck_pairs) {
        const auto game = load_game("mtg", pair);
        const Decks& decks = typed<Mtg>(game).decks();
        CardSet seen;
        for (std::uint64_t seed = 0; seed < games_a_pair; ++seed) {
            bool whole = true;
            const State last = random_game(game.rules(), seed, [&](const State& state, Move move) {
                whole = whole && holds_both_decks(decks, state);
                if (const Action action = Action::of(move);
                    action.verb == Verb::Play && seen.insert(action.card)) {
                    played.emplace(decks[action.card].name());
                }
            });
            if (!whole || !holds_both_decks(decks, last) ||
                Mtg::outcome(last) == Outcome::Ongoing) {
                FAIL("a card went astray, or the game did not end: " << pair << ", seed " << seed);
            }
        }
    }
    CHECK(played.size() == 98);
}

TEST_CASE("In 100,000 random games no card goes astray, all are played, and every game ends",
          "[slow]") {
    check_random_games(20'000);
}

TEST_CASE("In 2,000 random games no card goes astray, all are played, and every game ends") {
    check_random_games(400);
}

/// Deals again all that a seat has not seen, and changes the generators. It makes no use of
/// `observe` or `sample`.
State with_other_secrets(State state, Seat seat, Random& random) {
    for (const Seat owner : {0, 1}) {
        Side& side = state.sides[owner];
        std::vector<CardId*> unseen;
        int height = 0;
        for (CardId& card : side.zones[Zone::Library]) {
            const int depth = side.zones.size(Zone::Library) - ++height;
            if (owner != seat || (height > side.known_bottom && depth >= side.known_top)) {
                unseen.push_back(&card);
            }
        }
        for (CardId& card : side.zones[Zone::HiddenHand]) {
            unseen.insert(unseen.end(), owner != seat ? 1 : 0, &card);
        }
        for (std::size_t left = unseen.size(); left > 1; --left) {
            std::swap(*unseen[left - 1], *unseen[random.below(left)]);
        }
        side.random = Random(random.next());
    }
    return state;
}

TEST_CASE("Changing the cards that a seat has not seen changes neither its view nor its moves") {
    Random random(1);
    int changed = 0;
    in_random_games(100, [&](const auto& game, const State& state, Move /*move*/) {
        const AnyGame& rules = game.rules();
        for (const Seat seat : {0, 1}) {
            const State twin = with_other_secrets(state, seat, random);
            changed += twin.sides[other(seat)].zones != state.sides[other(seat)].zones ? 1 : 0;
            REQUIRE(rules.observe(erased(twin), seat) == rules.observe(erased(state), seat));
            if (seat == state.mover) {
                REQUIRE(std::ranges::equal(legal_moves(rules, erased(twin)),
                                           legal_moves(rules, erased(state))));
            }
        }
    });
    CHECK(changed > 50'000);
}

TEST_CASE("Whether a seat is asked does not depend on its secrets") {
    Random random(2);
    in_random_games(100, [&](const auto& game, const State& state, Move move) {
        // The other seat moves, so the move is legal either way. Coercion shows the secrets.
        const Mtg& rules = typed<Mtg>(game);
        const State one = after(rules, state, move);
        const State another = after(rules, with_other_secrets(state, state.mover, random), move);
        if (Action::of(move).verb != Verb::Play ||
            rules.decks()[Action::of(move).card].name() != "Coercion") {
            REQUIRE(std::tuple(one.step, one.mover, one.turn()) ==
                    std::tuple(another.step, another.mover, another.turn()));
        }
    });
    // With one Forest, a seat is asked if its deck has a spell for it, though its hand has none.
    CHECK(Scene("hand=Forest,Craw_Wurm library=Norwood_Ranger", "").play("play").legal() ==
          "end-turn");
    CHECK(Scene("hand=Forest,Craw_Wurm library=Tremor", "").play("play").mover() == 1);
}

TEST_CASE("A drawing and the log tell a seat nothing of the other's hand or library") {
    Scene scene("lands=Island hand=Index,Vizzerdrix library=5*Craw_Wurm,Coral_Eel",
                "hand=Lava_Axe library=Tremor");
    scene.play("cast top top top top end-turn end-turn");
    const auto told = [&](Seat seat) {
        return scene.log(seat) + scene.rules().draw(erased(scene.state()), seat);
    };
    for (const std::string card : {"Vizzerdrix", "Craw Wurm"}) {
        CHECK_THAT(told(0), contains(card));
        CHECK_THAT(told(1), !contains(card));
    }
    for (const std::string card : {"Lava Axe", "Tremor"}) {
        CHECK_THAT(told(1), contains(card));
        CHECK_THAT(told(0), !contains(card));
    }
    CHECK_THAT(told(0) + told(1), !contains("Coral Eel"));
}

TEST_CASE("A sample is a whole state that gives the same view, and differs by seed") {
    int samples = 0;
    int different = 0;
    in_random_games(30, [&](const auto& game, const State& state, Move /*move*/) {
        const Mtg& rules = typed<Mtg>(game);
        for (const Seat seat : {0, 1}) {
            const State view = Mtg::observe(state, seat);
            const State sample = rules.sample(view, ++samples);
            REQUIRE(holds_both_decks(rules.decks(), sample));
            REQUIRE(Mtg::observe(sample, seat) == view);
            REQUIRE(rules.sample(view, samples) == sample);
            different +=
                rules.sample(view, 0).sides[other(seat)].zones != sample.sides[other(seat)].zones
                    ? 1
                    : 0;
        }
    });
    CHECK(different > 0.99 * samples);
}

/// The texts of many samples of a seat's view.
std::set<std::string> guesses(const Scene& scene, Seat seat, Seat owner, Zone zone) {
    const Mtg& rules = typed<Mtg>(scene.game());
    std::set<std::string> found;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Zones zones =
            rules.sample(Mtg::observe(scene.state(), seat), seed).sides[owner].zones;
        std::string initials;
        for (const CardId card : zone == Zone::Library ? zones[zone] : zones.hand()) {
            initials.insert(0, 1, rules.decks()[card].name()[0]);
        }
        found.insert(initials);
    }
    return found;
}

TEST_CASE("Samples keep the order that Index set, for its caster alone") {
    Scene scene(
        "lands=Island hand=Index library=Plains,Island,Swamp,Mountain,Forest,Tremor,Vizzerdrix",
        "");
    scene.play("cast Forest Swamp Plains Mountain");
    CHECK(guesses(scene, 0, 0, Zone::Library) == std::set<std::string>{"FSPMITV", "FSPMIVT"});
    CHECK(guesses(scene, 1, 0, Zone::Library).size() > 90);
    CHECK(guesses(scene.play("end-turn"), 0, 0, Zone::Library) ==
          std::set<std::string>{"SPMITV", "SPMIVT"});
}

TEST_CASE("Samples keep the hand that Coercion showed, but not the cards drawn since") {
    Scene scene("lands=3*Swamp hand=Coercion",
                "hand=Island,Vizzerdrix,Tremor library=Island,Forest");
    CHECK(guesses(scene, 0, 1, Zone::HiddenHand).size() > 10);
    CHECK(guesses(scene.play("cast Tremor"), 0, 1, Zone::HiddenHand) ==
          std::set<std::string>{"VII", "VIF"});
    // Which of the two Islands was played cannot be told, so the one that was known is gone.
    CHECK(guesses(scene.play("play:Island"), 0, 1, Zone::HiddenHand) ==
          std::set<std::string>{"VI", "VF"});
}

TEST_CASE("Every state and move of a game reads back from its text") {
    std::set<Step> steps;
    in_random_games(12, [&](const auto& game, const State& state, Move move) {
        const AnyGame& rules = game.rules();
        const AnyState next = after(rules, erased(state), move);
        REQUIRE(game.parse_position(rules.format_state(next)) == next);
        REQUIRE(game.parse_move(erased(state), rules.format_move(erased(state), move)) == move);
        REQUIRE_THAT(narration(rules, erased(state), move, 0), !contains("?"));
        REQUIRE_THAT(rules.draw(next, 1), !contains("?"));
        steps.insert(typed<Mtg>(next).step);
    });
    CHECK(steps.size() == 16);
}

TEST_CASE("A position with a changed word is refused, or else plays out soundly") {
    const std::array<std::string, 16> steps{
        "main",   "attack",  "block",   "order",  "cleanup", "mulligan", "bottom",   "over",
        "target", "confirm", "discard", "coerce", "return",  "fetch",    "put-land", "reorder"};
    const std::array<std::string, 8> extras{
        " cursor=1",       " mover=1",  " mover=0",  " blocks=0:0",
        " blocks=1:0,0:0", " fought=1", " active=1", ""};
    Random random(3);
    std::array<int, 2> verdicts{};
    in_random_games(10, [&](const auto& game, const State& state, Move /*move*/) {
        std::string text = game.rules().format_state(erased(state));
        if (random.chance(0.5)) {
            text.replace(0, text.find(" |"), "step=" + random.pick(steps) + random.pick(extras));
        } else if (const auto at = text.find_first_of("0123456789", random.below(text.size()));
                   at != std::string::npos) {
            text[at] = static_cast<char>('0' + random.below(10));
        }
        std::optional<AnyState> parsed;
        try {
            parsed = game.parse_position(text);
        } catch (const Refusal&) { // NOLINT(bugprone-empty-catch)
        }
        ++verdicts[parsed ? 1 : 0];
        if (parsed) {
            CAPTURE(text);
            REQUIRE(playout(game.rules(), *parsed, random, 2000) != Outcome::Ongoing);
            REQUIRE(holds_both_decks(typed<Mtg>(game).decks(), typed<Mtg>(*parsed)));
        }
    });
    CHECK(std::min(verdicts[0], verdicts[1]) > 500);
}

TEST_CASE("A position that will not do is refused with its cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"nonsense", "three parts"},
        {"| hand=Hill Giant | library=Island", "'_' for each space"},
        {"| hand=Hill_Gaint | library=Island", "the nearest is 'Hill Giant'"},
        {"| hand=? | library=Island", "one seat's view"},
        {"| hand=Forest lief=3 | library=Island", "no field 'lief'"},
        {"| creatures=Forest | library=Island", "not the type of card"},
        {"| creatures=25*Hill_Giant | library=Island", "at most 24"},
        {"| creatures=Hill_Giant:damage=3 | library=Island", "belongs in the graveyard"},
        {"| auras=Fear:1:0 | library=Island", "a seat that has none"},
        {"| lands=Forest tapped=R | library=Island", "'tapped' takes"},
        {"| hand=Forest life=0 | library=Island", "step=over"},
        {"step=target | hand=Forest | library=Island", "a card resolves"},
        {"step=fetch | resolving=Index:cast:1:0 | library=Island", "does not ask for this step"},
    }));
    CHECK_THROWS_WITH(load_mtg({}, text).parse_position(text), contains(cause));
}

TEST_CASE("A position must hold the decks that the options name") {
    CHECK_THROWS_WITH(load_game("mtg").parse_position("| hand=Forest | hand=Island"),
                      contains("it has 0 of 'Enormous Baloth', and its deck has 2"));
}

TEST_CASE("A move may be typed loosely, so long as it is clear") {
    Scene scene("lands=4*Mountain hand=Hill_Giant,Forest creatures=Hill_Giant", "");
    const auto meaning = [&](const std::string& text) {
        const AnyState state = erased(scene.state());
        return scene.rules().format_move(state, scene.game().parse_move(state, text));
    };
    CHECK(meaning(" FOREST ") == "play:Forest");
    CHECK(meaning("play hill giant") == "cast:Hill_Giant");
    CHECK(meaning("pass") == "end-turn");
    CHECK_THROWS_WITH(meaning("hill giant"), contains("cast:Hill_Giant or attack:Hill_Giant"));
    CHECK_THROWS_WITH(meaning("island"), contains("not a legal move"));
}

TEST_CASE("The table and the log read as words") {
    Scene scene("turns=1 creatures=Hill_Giant,Wind_Drake hand=Lava_Axe",
                "creatures=Glory_Seeker hand=Index");
    scene.play("attack-all");
    CHECK(scene.rules().draw(erased(scene.state()), 1) ==
          "Turn 1, Deck1's\n"
          "Deck1: 20 life, 1 card in hand, 5 in library\n"
          "  Creatures  Hill Giant 3/3, tapped, attacking\n"
          "             Wind Drake 2/2, flying, tapped, attacking\n"
          "Deck2 (you): 20 life, 1 card in hand, 5 in library\n"
          "  Creatures  Glory Seeker 2/2\n"
          "  Hand       Index {U}, reorder own top 5\n"
          "Deck2 to block with Glory Seeker, or not\n");
    CHECK(scene.play("block end-turn").log(0) ==
          "  Deck1 attacks with Hill Giant.\n"
          "  Deck1 attacks with Wind Drake.\n"
          "  Deck2's Glory Seeker blocks Hill Giant.\n"
          "  Hill Giant deals 3 damage to Deck2's Glory Seeker.\n"
          "  Wind Drake deals 2 damage to Deck2, who has 18 life.\n"
          "  Glory Seeker deals 2 damage to Deck1's Hill Giant.\n"
          "  Deck2's Glory Seeker dies.\n"
          "Turn 2: Deck2 has 18 life, and Deck1 20.\n"
          "  Deck2 draws a card.\n");
}

} // namespace
} // namespace dagor::test
