#include "base/json.hpp"
#include "commands.hpp"
#include "commentary.hpp"
#include "match/table.hpp"
#include "stored_games.hpp"
#include "submissions/intake.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// The position to ask about, and how a game came to it.
struct Question {
    Conditions conditions;
    AnyState start;
    std::vector<Move> history;
    std::optional<std::string> played; ///< The move that the stored game has there.
};

Question typed_question(const Arguments& arguments, const Catalog& catalog) {
    if (arguments.has("only") || arguments.has("move")) {
        throw Refusal("--only and --move choose a position of a stored game; name its file");
    }
    const ConfiguredGame game = read_game(arguments, catalog);
    return {{game}, read_position(arguments, game)};
}

Question stored_question(const Arguments& arguments) {
    if (arguments.has("position") || arguments.has("moves")) {
        throw Refusal("give either a file of games, or --position and --moves, and not both");
    }
    std::optional<Replay> replay;
    StoredGames(arguments).each([&](const Replay& one, std::uint64_t /*number*/) {
        if (replay) {
            throw Refusal("the file has several games; choose one with --only N");
        }
        replay.emplace(one);
    });
    if (!replay || !replay->start) {
        throw Refusal("the file has no game whose start can be read");
    }
    const std::size_t count = replay->moves.size();
    const std::optional<std::uint64_t> number = arguments.whole("move", 1, count + 1);
    if (!number && !is_fault(replay->record.reason)) {
        throw Refusal(fmt::format("--move is missing; the game has {}", count_of(count, "move")));
    }
    Question question{{replay->game}, *replay->start, replay->moves};
    question.history.resize(number.value_or(count + 1) - 1);
    question.conditions.move_limit = replay->record.move_limit;
    if (question.history.size() < count) {
        question.played = replay->record.moves.at(question.history.size());
    }
    return question;
}

struct Reply {
    AnyState position;
    std::string log;
    std::optional<std::string> move; ///< Nothing after a fault.
    MoveNote note;
    std::string fault;
};

/// It steps a table once. A match of one move would not do: the player would have no history, and
/// its search would take the move limit for a draw.
Reply reply_to(const Question& question, const MatchSpec& spec) {
    const AnyGame& game = spec.conditions.game.rules();
    Reply reply{question.start};
    for (const Move move : question.history) {
        game.apply(reply.position, move);
    }
    Opening opening = opening_of(spec.conditions, 0);
    opening.start = question.start;
    opening.p1_seat = game.to_move(reply.position);

    const char* over = "the game is over in that position, so there is no move to ask for";
    if (legal_moves(game, reply.position).empty()) {
        throw Refusal(over);
    }
    Table table(spec, {.records = true, .logs = true});
    table.begin(0, opening);
    for (auto move = question.history.begin(); move != question.history.end() && !table.over();
         ++move) {
        table.submit(*move);
    }
    if (!table.over()) {
        table.step();
    } else if (!is_fault(table.referee().reason())) {
        throw Refusal(over);
    }
    const Record record = table.record();
    reply.log = table.take_log(0);
    if (is_fault(record.reason)) {
        reply.fault = record.message;
    } else {
        reply.move = record.moves.back();
        reply.note = record.notes.back();
    }
    return reply;
}

void print(const Reply& reply, const Question& question, const std::string& name,
           const Console& console) {
    const AnyGame& game = question.conditions.game.rules();
    console.print("{}\nPosition: {}\n\n", game.draw(reply.position),
                  game.format_state(reply.position));
    if (reply.move) {
        console.print(Style::Faint, "{}", indented(reply.log, "  " + name + " | "));
        for (const std::string& item : reply.note.drawing) {
            console.print(Style::Faint, "  {} draws: {}\n", name, item);
        }
        console.print(Style::Strong, "{} plays {}", name, *reply.move);
        console.print(Style::Faint, "{}\n", remark_on(reply.note.seconds, reply.note.report));
    } else {
        console.print(Style::Bad, "{}", name);
        console.print(" {}\n", reply.fault);
    }
    if (question.played) {
        console.print("The stored game has {} there.\n", *question.played);
    }
}

Exit run_ask(const Arguments& arguments, const Console& console) {
    const Catalog catalog = read_catalog(arguments);
    const PlayerSpec wanted = parse_player_spec(
        arguments.required("player", "give a plugin's file, or a name such as alphabeta"));
    const Question question = arguments.operands().empty() ? typed_question(arguments, catalog)
                                                           : stored_question(arguments);
    MatchSpec spec{question.conditions};
    Conditions& conditions = spec.conditions;
    conditions.seed = arguments.whole("seed", 0, UINT64_MAX).value_or(0);
    conditions.time = read_time(arguments);
    conditions.limits = read_limits(arguments);
    spec.players = {
        load_player(wanted, catalog, conditions.game, {conditions.limits, arguments.has("trust")}),
        admit(PlayerSpec{"uniform"}, catalog, conditions.game, {})};
    if (spec.players[0].in_worker()) {
        warn_of_confinement(arguments, conditions.limits);
    }

    const Reply reply = reply_to(question, spec);
    if (arguments.has("json")) {
        console.print_json({{"position", conditions.game.rules().format_state(reply.position)},
                            {"move", or_null(reply.move)},
                            {"seconds", reply.note.seconds},
                            {"drawing", reply.note.drawing},
                            {"log", reply.log},
                            {"fault", reply.move ? Json() : Json(reply.fault)},
                            {"played", or_null(question.played)}});
    } else {
        print(reply, question, spec.players[0].name, console);
    }
    return reply.move ? Exit::Done : Exit::No;
}

} // namespace

Command ask_command() {
    return {
        .name = "ask",
        .summary = "Ask a player for its move in one position, and show what it prints",
        .usage = "[FILE] --player PLAYER [OPTION]...",
        .max_operands = 1,
        .options = options_of({
            {{"player", "PLAYER", "NAME or PATH, then perhaps :KEY=VALUE,... or :@FILE"}},
            StoredGames::options(),
            {{"move", "N", "The position before that game's move N; by default, at its fault"}},
            position_options(),
            field_options({FieldGroup::Time}),
            {json_option()},
            limit_options(),
            {{"trust", "", "Run a plugin inside the host, for a debugger"}},
        }),
        .examples =
            {"ask games.jsonl --only 17 --move 12 --player mybot.so",
             "ask --game gato --moves \"11 00\" --player alphabeta",
             "ask --game orugas --position \".bB../...../n...N/..... B\" --player mybot.so"},
        .run = run_ask,
    };
}

} // namespace dagor::host
