// dagor._catalog: finds a game and settles its options as the host does, for `dagor.load`.
#define PY_SSIZE_T_CLEAN
#include "catalog/catalog.hpp"

#include <Python.h>

#include <array>
#include <exception>
#include <filesystem>
#include <map>
#include <string>

namespace dagor::host {
namespace {

/// Python has raised an exception.
struct Raised {};

/// A game is never unloaded, since Python keeps pointers into it.
Library game_library(const CatalogEntry& entry) {
    static auto& loaded = *new std::map<const dagor_game_table*, Library>();
    if (!entry.shipped) {
        read_plugin(entry.path); // It explains a file that is missing, or is no plugin.
    }
    try {
        const Library library(entry.path);
        if (library.game() == nullptr) {
            throw Refusal("it is a player, not a game");
        }
        return loaded.emplace(library.game(), library).first->second;
    } catch (const Refusal& refusal) {
        refuse_plugin(entry.path, refusal.what());
    }
}

Assignments assignments_in(PyObject* dict) {
    Assignments options;
    PyObject* key = nullptr;
    PyObject* value = nullptr;
    for (Py_ssize_t place = 0; PyDict_Next(dict, &place, &key, &value) != 0;) {
        const char* name = nullptr;
        const char* text = nullptr;
        if (PyArg_Parse(key, "s", &name) == 0 || PyArg_Parse(value, "s", &text) == 0) {
            throw Raised();
        }
        options.push_back({name, text});
    }
    return options;
}

/// Null if Python has raised an exception.
PyObject* dict_of(const Assignments& options) {
    PyObject* dict = PyDict_New();
    for (const auto& [name, value] : options) {
        PyObject* text = dict != nullptr ? PyUnicode_DecodeFSDefault(value.c_str()) : nullptr;
        if (text == nullptr || PyDict_SetItemString(dict, name.c_str(), text) != 0) {
            Py_CLEAR(dict);
        }
        Py_XDECREF(text);
    }
    return dict;
}

/// configure(name, options) gives the arguments of dagor._native.Rules.
PyObject* configure(PyObject* /*module*/, PyObject* arguments) noexcept {
    const char* name = nullptr;
    PyObject* options = nullptr;
    if (PyArg_ParseTuple(arguments, "sO!", &name, &PyDict_Type, &options) == 0) {
        return nullptr;
    }
    try {
        const CatalogEntry entry = Catalog().resolve(PluginKind::Game, name);
        const ConfiguredGame game({.library = game_library(entry), .implied = entry.implied},
                                  assignments_in(options));
        const dagor_game_table& table = game.rules().table();
        return Py_BuildValue(
            "Ny#N",
            PyCapsule_New(const_cast<dagor_game_table*>(&table), "dagor_game_table", nullptr),
            game.rules().bytes(), static_cast<Py_ssize_t>(table.game_size),
            dict_of(game.options()));
    } catch (const Raised&) {
        return nullptr;
    } catch (const Refusal& refusal) {
        return PyErr_Format(PyExc_ValueError, "%s", refusal.what());
    } catch (const std::exception& error) {
        return PyErr_Format(PyExc_OSError, "%s", error.what());
    }
}

} // namespace
} // namespace dagor::host

PyMODINIT_FUNC PyInit__catalog() { // NOLINT(readability-identifier-naming): Python's name
    static std::array<PyMethodDef, 2> functions{
        {{"configure", dagor::host::configure, METH_VARARGS}, {}}};
    static PyModuleDef module{PyModuleDef_HEAD_INIT, "dagor._catalog", nullptr, 0,
                              functions.data()};
    return PyModuleDef_Init(&module);
}
