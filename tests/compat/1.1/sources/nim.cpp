// The rules of Nim: take any number of stones from one of three heaps. Whoever takes the last wins.
// Players include this header, so all of it is public. dagor/abi/game.h has each function's contract.
#include <dagor/position.hpp>

#include <array>

struct MyGame {
    // Raise the number whenever State, this class's data or the meaning of a move changes.
    static constexpr const char* layout = "example.nim/1";
    static constexpr int most_stones = 9;
    static constexpr std::size_t max_moves = 3 * most_stones;

    // Plain bytes: whole numbers, with no pointers and no gaps between members.
    struct State {
        std::array<std::uint8_t, 3> heaps;
        std::uint8_t to_move;
    };

    // The options, which are plain bytes too.
    std::int32_t stones;

    class Accessors;

    // A move is a number: here, ten times the heap plus the stones that it takes.
    static int heap_of(dagor::Move move) { return static_cast<int>(move.value / 10); }
    static int taken_by(dagor::Move move) { return static_cast<int>(move.value % 10); }

    State start(std::uint64_t seed) const {
        dagor::Random random(seed);
        State state{};
        for (std::uint8_t& heap : state.heaps) {
            heap = static_cast<std::uint8_t>(random.between(1, stones));
        }
        return state;
    }

    static dagor::Seat to_move(const State& state) { return state.to_move; }

    // There are no moves exactly when the game is over.
    static void legal_moves(const State& state, dagor::MoveSink& moves) {
        for (int heap = 0; heap < 3; ++heap) {
            for (int taken = 1; taken <= state.heaps[heap]; ++taken) {
                moves.add(dagor::Move{10 * heap + taken});
            }
        }
    }

    static void apply(State& state, dagor::Move move) {
        state.heaps[heap_of(move)] -= static_cast<std::uint8_t>(taken_by(move));
        state.to_move = static_cast<std::uint8_t>(dagor::other(state.to_move));
    }

    static dagor::Outcome outcome(const State& state) {
        if (state.heaps[0] + state.heaps[1] + state.heaps[2] > 0) {
            return dagor::Outcome::Ongoing;
        }
        return dagor::win_for(dagor::other(state.to_move));
    }
};

// What a player can ask a position, as in position.stones(0). Here, state() is the State and game()
// is the MyGame.
class MyGame::Accessors : public dagor::StateOf<MyGame> {
public:
    using StateOf::StateOf;

    // The stones in heap 0, 1 or 2.
    int stones(int heap) const { return state().heaps.at(heap); }
};

#include <dagor/game.hpp>
#include <dagor/text.hpp>

// It adds functions only. All data belongs in the header.
struct MyPlugin : MyGame {
    static constexpr dagor::GameInfo info{
        .name = "nim",
        .summary = "Take stones from one heap; whoever takes the last one wins",
        .test_options = "stones=1 stones=9", // What `check` tries, besides the defaults.
    };

    static MyPlugin configure(dagor::Parameters& options, std::string_view /*position*/) {
        MyPlugin game{};
        game.stones = options.integer("stones", 7, {1, most_stones}, "the most stones in a heap");
        return game;
    }

    // The texts. A move is "b3" for three stones from heap b; a position is "3 0 5 First".

    static const char* seat_name(dagor::Seat seat) { return seat == 0 ? "First" : "Second"; }

    static std::string format_move(const State& /*state*/, dagor::Move move) {
        return "abc"[heap_of(move)] + std::to_string(taken_by(move));
    }

    static std::string format_state(const State& state) {
        std::string text;
        for (const int heap : state.heaps) {
            text += std::to_string(heap) + " ";
        }
        return text + seat_name(state.to_move);
    }

    // This gets whatever people type, and must refuse all that the rules could not work on.
    static State parse_state(std::string_view text) {
        const auto parts = dagor::words(text);
        if (parts.size() != 4 || (parts[3] != seat_name(0) && parts[3] != seat_name(1))) {
            throw dagor::Refusal("a position is three heaps and a side, as in '3 0 5 First'");
        }
        State state{};
        for (int heap = 0; heap < 3; ++heap) {
            const auto count = dagor::parse_integer<std::uint8_t>(parts[heap]);
            if (!count || *count > most_stones) {
                throw dagor::Refusal("a heap has 0 to 9 stones, not " + dagor::in_quotes(parts[heap]));
            }
            state.heaps[heap] = *count;
        }
        state.to_move = parts[3] == seat_name(0) ? 0 : 1;
        return state;
    }

    static std::string draw(const State& state, dagor::Seat /*viewer*/) {
        std::string text;
        for (int heap = 0; heap < 3; ++heap) {
            text += std::string{' ', "abc"[heap], ' '} + std::string(state.heaps[heap], 'o') + "\n";
        }
        return text;
    }

    // What a browser shows; without this, it shows the drawing above. A click on a stone takes it
    // and all to its right. Try it with `dagor-host serve --game nim.so`.
    static void scene(const dagor::Moment<State>& moment, dagor::Canvas& canvas) {
        const auto spot = [](int heap, int stone) { return "abc"[heap] + std::to_string(stone); };
        canvas.board({-1, 0, most_stones + 1, 3});
        for (int heap = 0; heap < 3; ++heap) {
            canvas.add({.box = dagor::Box::at(-1, heap).scaled(0.5), .text = {"abc"[heap]}});
            for (int stone = 0; stone < moment.view.heaps[heap]; ++stone) {
                canvas.add({.kind = dagor::ItemKind::Disc,
                            .tone = dagor::Tone::Blue,
                            .box = dagor::Box::at(stone, heap).scaled(0.7),
                            .spot = spot(heap, stone)});
            }
        }
        for (const dagor::Move move : moment.moves) {
            const int heap = heap_of(move);
            canvas.bind(move, {spot(heap, moment.view.heaps[heap] - taken_by(move))});
        }
    }

    // An evaluation function, for `alphabeta`. A weight has a name, a summary, a default and a range.

    static constexpr std::array<dagor_weight, 1> weight_list{{
        {"odd", "being to move with an odd number of heaps left", 1, -10, 10},
    }};
    static constexpr std::array<dagor_evaluation, 1> functions{{
        {"heaps", "Who would take the last heap", weight_list.data(), weight_list.size()},
    }};
    static constexpr std::span<const dagor_evaluation> evaluations() { return functions; }

    // How good an unfinished state is for `seat`: the negative of its value for the other seat.
    static double evaluate(const State& state, dagor::Seat seat, std::size_t /*function*/,
                           const double* weights) {
        const auto heaps = std::ranges::count_if(state.heaps, [](int heap) { return heap > 0; });
        const double for_mover = heaps % 2 == 1 ? weights[0] : -weights[0];
        return seat == state.to_move ? for_mover : -for_mover;
    }

    static dagor::ArrayShape array_shape() { return {{4}, 27}; }

    static void write_array(const State& view, dagor::Seat seat, std::span<std::int8_t> array) {
        std::copy(view.heaps.begin(), view.heaps.end(), array.begin());
        array[3] = view.to_move == seat;
    }

    static std::size_t move_index(const State& /*view*/, dagor::Move move) {
        return move.value / 10 * 9 + move.value % 10 - 1;
    }

    static dagor::Ladder ladder() { return {.beginner = "uniform", .master = "perfect"}; }

    static dagor::Move playout_move(const State& /*state*/, std::span<const dagor::Move> moves,
                                    dagor::Random& random) {
        return random.pick(moves);
    }

    static int final_margin(const State& state, dagor::Seat seat) {
        return seat == state.to_move ? -1 : 1;
    }
};

DAGOR_GAME(MyPlugin)
