#include "conformance/conformance.hpp"

#include "conformance/array_checks.hpp"
#include "conformance/solving_checks.hpp"
#include "plugin/scene.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

constexpr int moves_checked = 300;
constexpr int moves_to_end = 100'000;

/// Gives the legal moves.
std::vector<Move> check_rules(const GuardedGame& game, const AnyState& state) {
    std::vector<Move> moves = game.legal_moves(state);
    const Seat seat = game.rules().to_move(state);
    const Outcome outcome = game.rules().outcome(state);
    require(seat == 0 || seat == 1, "to_move gives neither 0 nor 1");
    require(outcome >= Outcome::Ongoing && outcome <= Outcome::Draw,
            "outcome gives no known value");
    require(!moves.empty() || outcome != Outcome::Ongoing, "there is no move, and yet no outcome");
    require(moves.empty() || outcome == Outcome::Ongoing, "there is an outcome, and yet moves");
    std::set<dagor_move> values;
    for (const Move move : moves) {
        require(values.insert(move.value).second, "legal_moves lists a move twice");
    }
    return moves;
}

void check_move_texts(const GuardedGame& game, const AnyState& state, std::span<const Move> moves) {
    const auto* parser = game.rules().extension<dagor_move_parser_ext>(DAGOR_EXT_MOVE_PARSER);
    std::set<std::string> texts;
    for (const Move move : moves) {
        const std::string text = game.format_move(state, move);
        require(!text.empty() && text.find_first_of(white_space) == std::string::npos,
                "the move text " + in_quotes(text) + " is empty, or has a space");
        require(texts.insert(text).second, "two legal moves have the text " + in_quotes(text));
        if (parser != nullptr) {
            dagor_move parsed = ~move.value;
            ask([&](dagor_text* error) {
                return parser->parse_move(game.rules().bytes(), state.data(), text.c_str(), &parsed,
                                          error);
            });
            require(parsed == move.value, "parse_move does not read " + in_quotes(text) + " back");
        }
    }
}

/// Gives the state that the text reads back as.
AnyState check_state_text(const GuardedGame& game, const AnyState& state) {
    const AnyGame& rules = game.rules();
    const std::string text = game.format_state(state);
    const std::string subject = "the position text " + in_quotes(text);
    require(text.find_first_of("\r\n") == std::string::npos, subject + " is not on one line");
    const std::optional<AnyState> parsed = game.parse_state(text);
    require(parsed.has_value(), subject + " is refused by parse_state");
    require(game.format_state(*parsed) == text &&
                game.legal_moves(*parsed) == game.legal_moves(state) &&
                rules.outcome(*parsed) == rules.outcome(state) &&
                rules.to_move(*parsed) == rules.to_move(state),
            subject + " reads back as another position");
    // A state is its bytes, unless the game has a hash to say what else it is.
    require(rules.hash(*parsed) == rules.hash(state),
            subject + " reads back with other bytes, or another hash; equal states must be equal");
    return *parsed;
}

/// What parse_state accepts of a damaged text has to be as sound as any other state.
void check_damaged_text(const GuardedGame& game, std::string text, Random& random) {
    if (text.empty()) {
        return;
    }
    const std::size_t at = random.below(text.size());
    if (random.chance(0.25)) {
        text.resize(at);
    } else {
        text[at] =
            random.chance(0.5) ? random.pick(text) : random.pick(std::string_view("09- /,:Zz"));
    }
    try {
        if (const std::optional<AnyState> state = game.parse_state(text)) {
            check_rules(game, *state);
            check_state_text(game, *state);
        }
    } catch (const Violation& violation) {
        throw Violation("parse_state accepts " + in_quotes(text) + ", and there " +
                        violation.what());
    }
}

void check_fast_paths(const AnyGame& rules, const AnyState& state, std::span<const Move> moves,
                      Random random) {
    require(rules.first_win(state, moves) == plain::first_win(rules, state, moves),
            "first_win differs from trying each move");
    for (const unsigned depth : {0U, 1U, 2U}) {
        require(rules.perft(state, depth) == plain::perft(rules, state, depth),
                "perft differs from making each move, at depth " + std::to_string(depth));
    }
    const unsigned limit = random.chance(0.5) ? random.between(0, 6) : 200;
    AnyState fast = state;
    AnyState slow = state;
    Random twin = random;
    require(rules.playout(fast, random, limit) == plain::playout(rules, slow, twin, limit) &&
                fast == slow && random == twin,
            "playout differs from making each move");
}

void check_search_aids(const AnyGame& rules, const AnyState& state, std::span<const Move> moves) {
    const Moves<AnyGame> captures([&](MoveSink& sink) { rules.captures(state, sink); });
    auto rest = moves.begin();
    for (const Move capture : captures) {
        rest = std::find(rest, moves.end(), capture);
        require(rest != moves.end(), "the captures are not among the legal moves, in their order");
    }
    require(!rules.captures_compulsory() || captures.empty() || captures.size() == moves.size(),
            "captures are compulsory, and yet other moves are legal");
    for (std::size_t index = 0; index < rules.evaluations().size() && !moves.empty(); ++index) {
        const dagor_evaluation& evaluation = rules.evaluations()[index];
        require(evaluation.weight_count <= DAGOR_MAX_WEIGHTS, "an evaluation has too many weights");
        std::array<double, DAGOR_MAX_WEIGHTS> weights{};
        for (std::size_t weight = 0; weight < evaluation.weight_count; ++weight) {
            weights[weight] = evaluation.weights[weight].default_value;
        }
        const double value = rules.evaluate(state, 0, index, weights.data());
        require(std::abs(value) < 1e6 &&
                    std::abs(value + rules.evaluate(state, 1, index, weights.data())) < 1e-6,
                "the evaluation " + in_quotes(evaluation.name) +
                    " is too large, or is not the negative of the other seat's");
    }
}

/// Both runs of the policy get the same random numbers.
void check_policy(const AnyGame& rules, const AnyState& state, std::span<const Move> moves,
                  std::uint64_t seed) {
    const auto choice_in = [&](const AnyState& whole) {
        Random random(seed);
        return playout_move(rules, whole, moves, random);
    };
    const Move choice = choice_in(state);
    require(std::ranges::count(moves, choice) == 1, "playout_move gives a move that is not legal");
    require(choice_in(rules.sample(rules.observe(state, rules.to_move(state)), seed)) == choice,
            "playout_move depends on a secret, or on more than its arguments");
}

/// Gives whether anything was hidden.
bool check_secrecy(const GuardedGame& game, const AnyState& state, std::span<const Move> moves,
                   Random& random) {
    const AnyGame& rules = game.rules();
    bool hidden = false;
    for (const Seat seat : {0, 1}) {
        const AnyState view = game.observe(state, seat);
        const AnyState guess = game.sample(view, random.next());
        hidden = hidden || (guess != state && guess != game.sample(view, random.next()));
        require(
            game.observe(guess, seat) == view,
            "a sampled state gives another view: observe leaks a secret, or sample forgets a fact");
        require(rules.to_move(view) == rules.to_move(state) &&
                    rules.outcome(view) == rules.outcome(state),
                "a view has another seat to move, or another outcome, than its state");
        game.format_state(view);
        game.draw(view, seat);
        const std::vector<Move> guessed_moves = check_rules(game, guess);
        if (seat == rules.to_move(state)) {
            require(std::ranges::equal(guessed_moves, moves), "the legal moves depend on a secret");
            for (const Move move : moves) {
                require(rules.format_move(view, move) == rules.format_move(state, move),
                        "a move's text depends on a secret");
            }
        }
    }
    return hidden;
}

void check_items(std::span<const Item> items) {
    std::optional<ItemKind> panel;
    for (const Item& item : items) {
        if (item.kind > ItemKind::Button || item.tone > Tone::Gold ||
            item.stress > Stress::Strong) {
            throw Violation("the scene has an item of no known kind, tone or stress");
        }
        const auto [x, y, width, height] = item.box;
        const bool is_line = item.kind == ItemKind::Line || item.kind == ItemKind::Arrow;
        if (!std::isfinite(x + y + width + height + item.weight) ||
            !(is_line ? item.weight > 0 : width > 0 && height > 0)) {
            throw Violation("the scene has an item with no size, or one that is not finite");
        }
        const bool in_row = panel == ItemKind::Row;
        if (item.kind <= ItemKind::Key) {
            panel = item.kind;
        } else if (!panel ||
                   (item.kind != ItemKind::Text && in_row != (item.kind > ItemKind::Text))) {
            throw Violation("the scene has an item in the wrong panel, or in none: cards and "
                            "buttons belong in a row, and shapes on a board");
        }
    }
}

void check_clicks(const AnyGame& rules, const AnyState& state, Scene scene,
                  std::span<const Move> moves) {
    const auto text = [&](Move move) { return in_quotes(rules.format_move(state, move)); };
    std::ranges::sort(scene.clicks, {}, &Scene::Clicks::spots);
    const Scene::Clicks* previous = nullptr;
    for (const Scene::Clicks& clicks : scene.clicks) {
        require(std::ranges::count(moves, clicks.move) == 1 && !clicks.spots.empty(),
                "the scene binds a move that is not on offer, or binds one to no spot");
        for (const std::string& spot : clicks.spots) {
            if (spot.empty() || std::ranges::count(scene.items, spot, &Item::spot) == 0) {
                throw Violation("the scene binds " + text(clicks.move) + " to the spot " +
                                in_quotes(spot) + ", which no item has");
            }
        }
        if (previous != nullptr &&
            std::ranges::mismatch(previous->spots, clicks.spots).in1 == previous->spots.end()) {
            throw Violation("in the scene, the clicks for " + text(clicks.move) + " would make " +
                            text(previous->move) + " first");
        }
        previous = &clicks;
    }
    for (const Move move : moves) {
        if (std::ranges::count(scene.clicks, move, &Scene::Clicks::move) == 0) {
            throw Violation("in the scene, no clicks make the legal move " + text(move));
        }
    }
}

/// Looks as the seat to move does, and by turns as the other seat and as a spectator.
void check_scenes(const AnyGame& rules, const Played& played, std::span<const Move> moves) {
    const Seat mover = rules.to_move(played.state);
    for (const Seat viewer : {mover, played.history.size() % 2 == 0 ? spectator : other(mover)}) {
        const auto on_offer = viewer == mover ? moves : std::span<const Move>();
        if (std::optional<Scene> scene = scene_of(rules, played, viewer, on_offer)) {
            check_items(scene->items);
            check_clicks(rules, played.state, std::move(*scene), on_offer);
        }
    }
}

} // namespace

void try_game(const GuardedGame& game, std::uint64_t seed,
              const std::function<void(const std::string&)>& on_step) {
    const AnyGame& rules = game.rules();
    Random random(~seed);
    const AnyState start = game.start(seed);
    AnyState previous = start;
    AnyState state = start;
    std::vector<Move> history;
    on_step(game.format_state(state));
    // A record keeps the start as text, and the game must go the same way from that.
    AnyState replayed = check_state_text(game, state);
    bool hidden = false;
    for (int played = 0; played < moves_checked; ++played) {
        const std::vector<Move> moves = check_rules(game, state);
        check_move_texts(game, state, moves);
        check_state_text(game, state);
        require(rules.format_state(replayed) == rules.format_state(state),
                "the game goes another way from its start's text than from its start");
        check_damaged_text(game, rules.format_state(state), random);
        game.draw(state, spectator);
        check_scenes(rules, {start, history, previous, state}, moves);
        check_fast_paths(rules, state, moves, Random(random.next()));
        check_search_aids(rules, state, moves);
        check_arrays(game, state, moves);
        hidden = (rules.has_secrets() && check_secrecy(game, state, moves, random)) || hidden;
        if (moves.empty()) {
            break;
        }
        if (rules.has_policy()) {
            check_policy(rules, state, moves, random.next());
        }
        const Move move = random.pick(moves);
        on_step(rules.format_move(state, move));
        history.push_back(move);
        previous = state;
        state = game.after(state, move);
        replayed = game.after(replayed, move);
    }
    require(hidden || !rules.has_secrets(), "observe hides nothing, or sample ignores its seed");
    require(plain::playout(rules, state, random, moves_to_end) != Outcome::Ongoing,
            "the game has not ended after " + std::to_string(moves_to_end) + " more random moves");
    check_solving(rules, start, random);
    game.require_unchanged();
}

std::vector<Assignments> options_to_try(std::string_view test_options) {
    std::vector<Assignments> sets(1);
    for (const std::string_view options : words(test_options)) {
        sets.push_back(parse_assignments(options));
    }
    return sets;
}

} // namespace dagor::host
