#include "search.hpp"

#include "states.hpp"

#include <dagor/search.hpp>

#include <cstdint>
#include <ctime>
#include <string_view>
#include <vector>

namespace dagor::python {
namespace {

/// The fields of a dagor._backend.Search.
class Request {
public:
    explicit Request(PyObject* object) : object_(object) {}

    Object field(const char* name) const { return own(PyObject_GetAttrString(object_, name)); }
    std::uint64_t whole(const char* name) const { return bits_of(field(name).get()); }
    double real(const char* name) const { return real_of(field(name).get()); }

    std::vector<dagor_move> moves(const char* name) const {
        const Object numbers = as_tuple(field(name).get());
        std::vector<dagor_move> moves;
        moves.reserve(size_of(numbers) + 1); // So that its data is never null.
        for (Py_ssize_t index = 0; index < size_of(numbers); ++index) {
            moves.push_back(bits_of(item(numbers, index)));
        }
        return moves;
    }

private:
    PyObject* object_;
};

/// A search with no heuristic runs no Python, so this is where Ctrl-C can stop it.
void check_signals() {
    if (PyErr_CheckSignals() != 0) {
        throw Raised();
    }
}

/// A host that has only clocks. `time_left` is a Python function.
dagor_host host_with(const AnyGame& game, PyObject* time_left) {
    static constexpr dagor_clock_ext cpu{sizeof cpu, [](void*) {
                                             check_signals();
                                             return static_cast<double>(std::clock()) /
                                                    CLOCKS_PER_SEC;
                                         }};
    return {.size = sizeof(dagor_host),
            .context = time_left,
            .rules = &game.table(),
            .game = game.bytes(),
            .time_left =
                [](void* function) {
                    check_signals();
                    return real_of(
                        own(PyObject_CallNoArgs(static_cast<PyObject*>(function))).get());
                },
            .extension = [](void*, const char* name) -> const void* {
                return std::string_view(name) == DAGOR_EXT_CLOCK ? &cpu : nullptr;
            }};
}

search::Result search_turn(const Request& request, const Turn<AnyGame>& turn) {
    search::Root<AnyGame> root = search::root_of(turn);
    root.seed = request.whole("seed");
    const search::Budget budget({.depth = static_cast<int>(request.whole("depth")),
                                 .nodes = request.whole("nodes"),
                                 .seconds = request.real("seconds")},
                                turn);
    const Object function = request.field("heuristic");
    const auto heuristic = [&](const Position<AnyGame>& position) {
        const Object state = bytes_of(position.state());
        return real_of(
            own(PyObject_CallFunctionObjArgs(function.get(), state.get(), nullptr)).get());
    };
    const Object name = request.field("algorithm");
    const std::string_view algorithm = text_of(name.get());
    if (algorithm == "minimax") {
        return search::Minimax{}.search(root, heuristic, budget);
    }
    if (algorithm == "alphabeta") {
        return search::AlphaBeta{}.search(root, heuristic, budget);
    }
    return function.get() == Py_None ? search::Mcts{}.search(root, search::NoHeuristic{}, budget)
                                     : search::Mcts{}.search(root, heuristic, budget);
}

} // namespace

Object run_search(const AnyGame& game, PyObject* request) {
    const Request fields(request);
    const AnyState state = state_of(game, fields.field("state").get());
    const bool has_history = !game.has_secrets();
    const AnyState start = has_history ? state_of(game, fields.field("start").get()) : state;
    const std::vector<dagor_move> moves = fields.moves("moves");
    const std::vector<dagor_move> history = fields.moves("history");
    const dagor_turn turn{.size = sizeof turn,
                          .seat = game.to_move(state),
                          .names = {"", ""},
                          .state = state.data(),
                          .moves = moves.data(),
                          .move_count = static_cast<std::uint32_t>(moves.size()),
                          .outcome = DAGOR_ONGOING,
                          .moves_played = static_cast<std::uint32_t>(
                              has_history ? history.size() : fields.whole("moves_played")),
                          .move_limit = static_cast<std::uint32_t>(fields.whole("move_limit")),
                          .start = has_history ? start.data() : nullptr,
                          .history = has_history ? history.data() : nullptr,
                          .clock = fields.real("clock"),
                          .increment = fields.real("increment")};
    const Object time_left = fields.field("time_left");
    const dagor_host host = host_with(game, time_left.get());
    Random unused;
    const search::Result found = search_turn(fields, Turn<AnyGame>(turn, host, game, unused));
    return own(Py_BuildValue("KiKdO", static_cast<unsigned long long>(found.move.value),
                             found.depth, static_cast<unsigned long long>(found.nodes), found.score,
                             found.exact ? Py_True : Py_False));
}

} // namespace dagor::python
