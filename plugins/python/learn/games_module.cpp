// dagor.learn._games: batches of games, and stored games. _games.pyi has the calls.
#include "batch.hpp"
#include "buffer.hpp"
#include "records.hpp"
#include "states.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

namespace dagor::learn {
namespace {

using python::Object;
using python::unpack;

constexpr const char* batch_capsule_name = "dagor.learn.Batch";

struct OwnedBatch {
    OwnedBatch(PyObject* source, BatchOptions options)
        : rules(python::share(source)), batch(python::game_of(source), std::move(options)) {}

    Object rules; ///< It holds the game's bytes.
    Batch batch;
};

OwnedBatch* owned_by(PyObject* capsule) {
    return static_cast<OwnedBatch*>(PyCapsule_GetPointer(capsule, batch_capsule_name));
}

/// Unpacks arguments of which the first is a batch.
template <class... Values>
Batch& batch_in(PyObject* arguments, const char* format, Values&... values) {
    PyObject* capsule = nullptr;
    unpack(arguments, format, capsule, values...);
    OwnedBatch* const owned = owned_by(capsule);
    if (owned == nullptr) {
        throw python::Raised();
    }
    return owned->batch;
}

Object new_batch(PyObject* arguments) {
    PyObject* rules = nullptr;
    Py_ssize_t size = 0;
    unsigned long long seed = 0;
    unsigned move_limit = 0;
    const char* opponent = nullptr;
    const char* players = nullptr;
    Seat seat = 0;
    int restarts = 0;
    unpack(arguments, "OnKIzyip", rules, size, seed, move_limit, opponent, players, seat, restarts);
    BatchOptions options{.size = static_cast<std::size_t>(size),
                         .seed = seed,
                         .move_limit = move_limit,
                         .restarts = restarts != 0};
    if (opponent != nullptr) {
        options.opponent = load_opponent(opponent, players, python::game_of(rules));
    }
    if (seat != spectator) {
        options.seat = seat;
    }
    auto owned = std::make_unique<OwnedBatch>(rules, std::move(options));
    Object capsule = python::own(PyCapsule_New(owned.get(), batch_capsule_name,
                                               [](PyObject* self) { delete owned_by(self); }));
    owned.release(); // NOLINT(bugprone-unused-return-value): the capsule has it now
    return capsule;
}

Object step_batch(PyObject* arguments) {
    PyObject* bytes = nullptr;
    Batch& batch = batch_in(arguments, "OO", bytes);
    const std::string_view actions = python::contents_of(bytes);
    Buffer<float> rewards;
    Buffer<bool> done;
    batch.step({reinterpret_cast<const std::int64_t*>(actions.data()),
                actions.size() / sizeof(std::int64_t)},
               rewards.extend(batch.size()), done.extend(batch.size()));
    return pack(rewards, done);
}

Object observe_batch(PyObject* arguments) {
    Batch& batch = batch_in(arguments, "O");
    Buffer<std::int8_t> arrays;
    Buffer<std::int8_t> masks;
    Buffer<std::int8_t> seats;
    batch.write_arrays(arrays.extend(batch.size() * batch.arrays().size()));
    batch.write_masks(masks.extend(batch.size() * batch.arrays().actions()));
    batch.write_seats(seats.extend(batch.size()));
    return pack(arrays, masks, seats);
}

Object random_actions(PyObject* arguments) {
    Batch& batch = batch_in(arguments, "O");
    Buffer<std::int64_t> actions;
    batch.write_random_actions(actions.extend(batch.size()));
    return python::share(actions.get());
}

Object game_in_batch(PyObject* arguments) {
    Py_ssize_t slot = 0;
    const Batch& batch = batch_in(arguments, "On", slot);
    const host::Referee& referee = batch.referee(static_cast<std::size_t>(slot));
    return python::own(Py_BuildValue(
        "OiO", python::bytes_of(referee.state()).get(), static_cast<int>(referee.outcome()),
        referee.reason() == host::Reason::MoveLimit ? Py_True : Py_False));
}

Object read_stored_games(PyObject* arguments) {
    const char* path = nullptr;
    PyObject* rules = nullptr;
    PyObject* pairs = nullptr;
    int skip_illegal = 0;
    unpack(arguments, "yOOp", path, rules, pairs, skip_illegal);
    host::Assignments options;
    const Object all = python::as_tuple(pairs);
    for (Py_ssize_t place = 0; place < python::size_of(all); ++place) {
        const char* name = nullptr;
        const char* value = nullptr;
        unpack(python::item(all, place), "ss", name, value);
        options.push_back({name, value});
    }
    const MoveRows rows = read_move_rows(path, python::game_of(rules), options, skip_illegal != 0);
    return pack(rows.arrays, rows.masks, rows.actions, rows.seats, rows.results, rows.finished,
                rows.games);
}

} // namespace
} // namespace dagor::learn

PyMODINIT_FUNC PyInit__games() { // NOLINT(readability-identifier-naming): Python looks for it
    using namespace dagor::learn;
    using dagor::python::exported;
    static std::array<PyMethodDef, 7> functions{{
        {"new_batch", exported<new_batch>, METH_VARARGS},
        {"step", exported<step_batch>, METH_VARARGS},
        {"observe", exported<observe_batch>, METH_VARARGS},
        {"random_actions", exported<random_actions>, METH_VARARGS},
        {"game", exported<game_in_batch>, METH_VARARGS},
        {"read_records", exported<read_stored_games>, METH_VARARGS},
        {},
    }};
    static PyModuleDef module{PyModuleDef_HEAD_INIT, "dagor.learn._games", nullptr, 0,
                              functions.data()};
    return PyModuleDef_Init(&module);
}
