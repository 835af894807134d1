// Games and states as they pass between Python and the package's native modules.
//
// A dagor._native.Rules has the attributes `table`, a capsule of its dagor_game_table, and `game`,
// the bytes of the configured game. A state is a `bytes`, and a move is an `int`.
#pragma once

#include "object.hpp"

#include <dagor/any_game.hpp>

#include <cstddef>
#include <span>
#include <string_view>

namespace dagor::python {

inline constexpr const char* table_capsule_name = "dagor_game_table";

/// The contents of a `bytes`. They last as long as it does.
inline std::string_view contents_of(PyObject* bytes) {
    char* data = nullptr;
    Py_ssize_t size = 0;
    if (PyBytes_AsStringAndSize(bytes, &data, &size) != 0) {
        throw Raised();
    }
    return {data, static_cast<std::size_t>(size)};
}

inline Object bytes_of(const void* data, std::size_t size) {
    return own(
        PyBytes_FromStringAndSize(static_cast<const char*>(data), static_cast<Py_ssize_t>(size)));
}

inline Object bytes_of(const AnyState& state) { return bytes_of(state.data(), state.size()); }

inline Object capsule_of(const dagor_game_table& table) {
    return own(PyCapsule_New(const_cast<dagor_game_table*>(&table), table_capsule_name, nullptr));
}

/// It lasts as long as `bytes`, whose contents Python aligns to 8 bytes.
inline AnyGame game_of(PyObject* capsule, PyObject* bytes) {
    const auto* table =
        static_cast<const dagor_game_table*>(PyCapsule_GetPointer(capsule, table_capsule_name));
    if (table == nullptr) {
        throw Raised();
    }
    if (contents_of(bytes).size() != table->game_size) {
        raise(PyExc_ValueError, "those bytes are not this game's");
    }
    return {*table, contents_of(bytes).data()};
}

/// The game of a dagor._native.Rules. It lasts as long as that object.
inline AnyGame game_of(PyObject* rules) {
    return game_of(own(PyObject_GetAttrString(rules, "table")).get(),
                   own(PyObject_GetAttrString(rules, "game")).get());
}

inline AnyState state_of(const AnyGame& game, PyObject* bytes) {
    const std::string_view contents = contents_of(bytes);
    if (contents.size() != game.table().state_size) {
        raise(PyExc_ValueError, "that is a state of another game");
    }
    return {contents.data(), contents.size()};
}

/// The moves, as a tuple.
inline Object numbers_of(std::span<const Move> moves) {
    return tuple_of(static_cast<Py_ssize_t>(moves.size()), [&](Py_ssize_t index) {
        return own(PyLong_FromUnsignedLongLong(moves[index].value));
    });
}

} // namespace dagor::python
