// dagor.learn._arrays: one view as an array, and its moves as indices. _arrays.pyi has the calls.
#include "buffer.hpp"
#include "game_arrays.hpp"
#include "states.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace dagor::learn {
namespace {

using python::Object;
using python::unpack;

Object describe_shape(PyObject* arguments) {
    PyObject* rules = nullptr;
    unpack(arguments, "O", rules);
    const ArrayShape shape = GameArrays(python::game_of(rules)).shape();
    return python::own(
        Py_BuildValue("IIII", shape.lengths[0], shape.lengths[1], shape.lengths[2], shape.actions));
}

Object write_array(PyObject* arguments) {
    PyObject* rules = nullptr;
    PyObject* view = nullptr;
    Seat seat = 0;
    unpack(arguments, "OOi", rules, view, seat);
    const GameArrays arrays(python::game_of(rules));
    Buffer<std::int8_t> array;
    arrays.write(python::state_of(arrays.game(), view), seat, array.extend(arrays.size()));
    return python::share(array.get());
}

Object index_moves(PyObject* arguments) {
    PyObject* rules = nullptr;
    PyObject* view = nullptr;
    PyObject* values = nullptr;
    unpack(arguments, "OOO", rules, view, values);
    const GameArrays arrays(python::game_of(rules));
    const Object tuple = python::as_tuple(values);
    std::vector<Move> moves(python::size_of(tuple));
    for (Py_ssize_t place = 0; place < python::size_of(tuple); ++place) {
        moves[place] = Move{python::bits_of(python::item(tuple, place))};
    }
    Buffer<std::uint32_t> indices;
    if (!moves.empty()) {
        arrays.index(python::state_of(arrays.game(), view), moves, indices.extend(moves.size()));
    }
    return python::share(indices.get());
}

} // namespace
} // namespace dagor::learn

PyMODINIT_FUNC PyInit__arrays() { // NOLINT(readability-identifier-naming): Python looks for it
    using namespace dagor::learn;
    using dagor::python::exported;
    static std::array<PyMethodDef, 4> functions{{
        {"shape", exported<describe_shape>, METH_VARARGS},
        {"array", exported<write_array>, METH_VARARGS},
        {"indices", exported<index_moves>, METH_VARARGS},
        {},
    }};
    static PyModuleDef module{PyModuleDef_HEAD_INIT, "dagor.learn._arrays", nullptr, 0,
                              functions.data()};
    return PyModuleDef_Init(&module);
}
