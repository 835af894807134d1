// What the compiler and the host say about the mistakes in a game's class.
#include "tests/sdk/beginners/workbench.hpp"

#include <dagor/game.hpp>

#include <nlohmann/json.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace dagor::test {
namespace members {

struct Plain {
    static constexpr std::size_t max_moves = 1;
    struct State {};
    static State start(std::uint64_t);
    static Seat to_move(const State&);
    static void legal_moves(const State&, MoveSink&);
    static void apply(State&, Move);
    static Outcome outcome(const State&);
};

/// Each member as its warning says to write it.
struct Whole : Plain {
    static Whole configure(Parameters& options, std::string_view position);
    class Accessors;
    State observe(const State& state, Seat seat) const;
    State sample(const State& view, std::uint64_t seed) const;
    std::uint64_t hash(const State& state) const;
    static constexpr unsigned repetitions() { return 3; }
    unsigned reversible_moves(const State& state) const;
    bool stalled(const State& state) const;
    static constexpr bool captures_compulsory() { return false; }
    void captures(const State& state, MoveSink& moves) const;
    static constexpr std::span<const dagor_evaluation> evaluations() { return {}; }
    double evaluate(const State& state, Seat seat, std::size_t index, const double* weights) const;
    std::uint64_t perft(const State& state, unsigned depth) const;
    Outcome playout(State& state, Random& random, unsigned max_moves) const;
    std::size_t first_win(const State& state, std::span<const Move> moves) const;
    Move playout_move(const State& state, std::span<const Move> moves, Random& random) const;
    static constexpr std::array<const char*, 1> metrics{"margin"};
    std::array<double, 1> measure(const State& state, Seat seat) const;
    std::string narrate(const State& state, Move move, Seat viewer) const;
    Move parse_move(const State& state, std::string_view text) const;
    std::string move_text(Move move) const;
    static constexpr const char* exchange_format = "txt";
    void read_games(std::string_view bytes,
                    const std::function<void(const Transcript&)>& sink) const;
    std::string write_game(const Transcript& transcript) const;
    void scene(const Moment<State>& moment, Canvas& canvas) const;
    static constexpr std::size_t key_words = 1;
    solve::Outlook foresee(const State& state, solve::Score goal, std::uint64_t* key) const;
    std::size_t used_key_words() const;
    std::optional<solve::Endgame> search_endgame(const State& state, solve::Score goal) const;
    int final_margin(const State& state, Seat seat) const;
    ArrayShape array_shape() const;
    void write_array(const State& view, Seat seat, std::span<std::int8_t> array) const;
    std::size_t move_index(const State& view, Move move) const;
    Ladder ladder() const;
};

struct NotConst : Plain {
    std::uint64_t hash(const State&);
};
struct OtherResult : Plain {
    static std::span<const dagor_evaluation> evaluations();
    int evaluate(const State&, Seat, std::size_t, const double*) const;
};
class Private : public Plain {
    std::string narrate(const State&, Move, Seat) const;
};
struct Overloaded : Plain {
    void scene(const Moment<State>&, Canvas&) const;
    void scene(int) const;
};
struct NoPartner : Plain {
    std::size_t move_index(const State&, Move) const;
};
struct OnlyShape : Plain {
    static ArrayShape array_shape();
};
struct Final final : Plain {
    static Outcome playout(State&);
};
struct Options : Plain {
    std::int32_t captures, ladder, sample;
};
struct OnlyObserve : Plain {
    static State observe(State, Seat);
};
struct OnlySample : Plain {
    static State sample(State, std::uint64_t);
};
struct Helper : Plain {
    static int sample(Random&);
};

} // namespace members

namespace {

#define ADD_IF_MISSED(Game, ability, name, ...)                                                    \
    missed += detail::Misses<Game, detail::name##_row> ? " " #name : "";
#define ADD_IF_ABSENT(Game, ability, name, ...)                                                    \
    absent += detail::name##_row::fits<Game> ? "" : " " #name;

template <class G> std::string missed_members() {
    std::string missed;
    DAGOR_DETAIL_OPTIONAL_MEMBERS(ADD_IF_MISSED, G)
    return missed;
}

} // namespace

TEST_CASE("Each optional member of a game fits when it is written as its warning says") {
    std::string absent;
    DAGOR_DETAIL_OPTIONAL_MEMBERS(ADD_IF_ABSENT, members::Whole)
    CHECK(absent.empty());
}

TEST_CASE("A game's member is reported exactly when its ability is asked for and lost") {
    CHECK(missed_members<members::Plain>().empty());
    CHECK(missed_members<members::Whole>().empty());
    CHECK(missed_members<members::Options>().empty());
    CHECK(missed_members<members::NotConst>() == " hash");
    CHECK(missed_members<members::OtherResult>() == " evaluate");
    CHECK(missed_members<members::Private>() == " narrate");
    CHECK(missed_members<members::Overloaded>() == " scene");
    CHECK(missed_members<members::NoPartner>() == " array_shape write_array");
    CHECK(missed_members<members::OnlyShape>() == " write_array move_index");
    CHECK(missed_members<members::Final>() == " playout");
    CHECK(missed_members<members::OnlyObserve>() == " sample");
    CHECK(missed_members<members::OnlySample>() == " observe");
}

TEST_CASE("A game offers arrays only if it has all three of their members") {
    CHECK(detail::WithArrays<members::Whole>);
    CHECK_FALSE(detail::WithArrays<members::OnlyShape>);
    CHECK_FALSE(detail::WithArrays<members::NoPartner>);
}

TEST_CASE("Half of a game's secrets is an error, and a helper called sample is not") {
    CHECK(detail::LosesSecrets<members::OnlyObserve>);
    CHECK(detail::LosesSecrets<members::OnlySample>);
    CHECK_FALSE(detail::LosesSecrets<members::Helper>);
    CHECK_FALSE(detail::LosesSecrets<members::Whole>);
    CHECK_FALSE(detail::LosesSecrets<members::Plain>);
}

TEST_CASE("A wrong sample gets a warning, fails check, and is never graded with", "[slow]") {
    const Workbench bench;
    const Run run = bench.compile(
        beginners_source("pig_sample_sig"),
        {"-DGOAL=100", "-O1", "-Werror", "-Wl,--gc-sections", "-isystem", bench.headers});
    CAPTURE(run.err);
    REQUIRE(run.status == 0);
    const std::string advice = "`State sample(const State& view, std::uint64_t seed) const`";
    CHECK(count_in(run.err, "warning: ") == 1);
    CHECK_THAT(run.err, contains("bot.cpp:39:") && contains(advice));

    const std::string harm = "Players would see all of the game's secrets";
    const Run check = bench.host({"check", "bot.so"});
    CHECK(check.status == 1);
    CHECK_THAT(check.out, contains("Problem: " + harm) && contains(advice));

    const Run match = bench.host({"--game", "bot.so", "--p1", "uniform", "--p2", "uniform"});
    CHECK(match.status == 0);
    CHECK_THAT(match.err, contains("warning: " + harm));

    bench.folder.write("in/ana.cpp", "");
    bench.folder.write("rubric.toml", "game = 'bot.so'\n[[test]]\nopponent = 'uniform'\n"
                                      "min_score = 0\npoints = 10\n");
    const Run grade = bench.host({"grade", "in", "--rubric", "rubric.toml", "--out", "out"});
    CHECK(grade.status == 2);
    CHECK_THAT(grade.err, contains(harm));
}

TEST_CASE("A table in C with only one of observe and sample fails check", "[slow]") {
    const Workbench bench;
    for (const char* half : {"observe", "sample"}) {
        bench.build(std::string(R"(
            #include <dagor/abi.h>
            static void nothing() {}
            template <class... F> void set(F&... f) { ((f = reinterpret_cast<F>(nothing)), ...); }
            DAGOR_EXPORT const dagor_plugin* dagor_plugin_entry() {
                static dagor_game_table t{sizeof t, 1, "half", "", "", "half/1", ""};
                static dagor_plugin plugin{sizeof plugin, DAGOR_ABI_MAJOR, 0, &t};
                set(t.configure, t.start, t.to_move, t.legal_moves, t.apply, t.outcome, t.seat_name,
                    t.format_move, t.format_state, t.parse_state, t.draw, t.extension, t.)") +
                    half + "); return &plugin; }");
        const Run check = bench.host({"check", "bot.so"});
        CHECK(check.status == 1);
        CHECK_THAT(check.out, contains("only one of observe and sample"));
    }
}

} // namespace dagor::test
