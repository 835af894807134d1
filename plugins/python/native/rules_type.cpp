// dagor._native: any game's table as a Rules, the protocol in dagor/_backend.py.
#include "rows.hpp"
#include "search.hpp"
#include "states.hpp"

#include <dagor/any_game.hpp>

#include <array>
#include <cstddef>
#include <memory>
#include <string_view>

namespace dagor::python {
namespace {

struct Contents {
    Object table;
    Object bytes;
    Object options;
    AnyGame game = game_of(table.get(), bytes.get());
    RowReader rows = row_reader_for(game);
    bool has_hash = game.extension<void>(DAGOR_EXT_HASH) != nullptr;

    AnyState state(PyObject* object) const { return state_of(game, object); }
};

struct RulesObject {
    PyObject head;
    const Contents* contents;
};

const Contents& contents_in(PyObject* self) {
    return *reinterpret_cast<RulesObject*>(self)->contents;
}

Object int_of(long number) { return own(PyLong_FromLong(number)); }
Object bool_of(bool truth) { return share(truth ? Py_True : Py_False); }
Seat seat_of(PyObject* number) { return static_cast<Seat>(number_of(number)); }

Object parse_state(const Contents& rules, PyObject* text) {
    Py_ssize_t size = 0;
    const char* bytes = PyUnicode_AsUTF8AndSize(text, &size);
    if (bytes == nullptr) {
        throw Raised();
    }
    if (std::string_view(bytes).size() != static_cast<std::size_t>(size)) {
        throw Refusal("it holds a zero byte");
    }
    return bytes_of(rules.game.parse_state(bytes));
}

Object key(const Contents& rules, PyObject* state) {
    return rules.has_hash ? own(PyLong_FromUnsignedLongLong(rules.game.hash(rules.state(state))))
                          : share(state);
}

Object apply(const Contents& rules, PyObject* state, PyObject* move) {
    AnyState next = rules.state(state);
    rules.game.apply(next, Move{bits_of(move)});
    return bytes_of(next);
}

/// A method with one argument, from a function of the contents and that argument.
template <class Function> PyMethodDef unary(const char* name, Function /*function*/) {
    const PyCFunction call = [](PyObject* self, PyObject* argument) noexcept {
        return for_python([&] { return Function()(contents_in(self), argument); });
    };
    return {name, call, METH_O};
}

template <class Function> PyMethodDef binary(const char* name, Function /*function*/) {
    const auto call = +[](PyObject* self, PyObject* const* arguments, Py_ssize_t count) noexcept {
        return for_python([&] {
            if (count != 2) {
                raise(PyExc_TypeError, "it takes two arguments");
            }
            return Function()(contents_in(self), arguments[0], arguments[1]);
        });
    };
    // Python casts it back. Going through this type tells the compiler that the cast is meant.
    using AnyFunction = void (*)();
    return {name, reinterpret_cast<PyCFunction>(reinterpret_cast<AnyFunction>(call)),
            METH_FASTCALL};
}

template <class Function> PyGetSetDef attribute(const char* name, Function /*function*/) {
    return {name, [](PyObject* self, void*) noexcept {
                return for_python([&] { return Function()(contents_in(self)); });
            }};
}

using Self = const Contents&;
using Any = PyObject*;

PyMethodDef* methods() {
    static std::array all{
        unary("start", [](Self r, Any seed) { return bytes_of(r.game.start(bits_of(seed))); }),
        unary("to_move", [](Self r, Any s) { return int_of(r.game.to_move(r.state(s))); }),
        unary("legal_moves",
              [](Self r, Any s) { return numbers_of(legal_moves(r.game, r.state(s))); }),
        binary("apply", [](Self r, Any s, Any move) { return apply(r, s, move); }),
        unary("outcome",
              [](Self r, Any s) { return int_of(static_cast<long>(r.game.outcome(r.state(s)))); }),
        unary("seat_name",
              [](Self r, Any seat) { return str_of(r.game.seat_name(seat_of(seat))); }),
        binary("format_move",
               [](Self r, Any s, Any move) {
                   return str_of(r.game.format_move(r.state(s), Move{bits_of(move)}));
               }),
        unary("format_state",
              [](Self r, Any s) { return str_of(r.game.format_state(r.state(s))); }),
        binary("draw", [](Self r, Any s,
                          Any viewer) { return str_of(r.game.draw(r.state(s), seat_of(viewer))); }),
        unary("parse_state", [](Self r, Any text) { return parse_state(r, text); }),
        unary("board", [](Self r, Any s) { return r.rows(r.game, r.state(s)); }),
        unary("key", [](Self r, Any s) { return key(r, s); }),
        binary("observe",
               [](Self r, Any s, Any seat) {
                   return bytes_of(r.game.observe(r.state(s), seat_of(seat)));
               }),
        binary("sample",
               [](Self r, Any s, Any seed) {
                   return bytes_of(r.game.sample(r.state(s), bits_of(seed)));
               }),
        unary("reversible_moves",
              [](Self r, Any s) { return int_of(r.game.reversible_moves(r.state(s))); }),
        unary("stalled", [](Self r, Any s) { return bool_of(r.game.stalled(r.state(s))); }),
        unary("search", [](Self r, Any request) { return run_search(r.game, request); }),
        PyMethodDef{},
    };
    return all.data();
}

PyGetSetDef* attributes() {
    static std::array all{
        attribute("name", [](Self r) { return str_of(r.game.name()); }),
        attribute("summary", [](Self r) { return str_of(r.game.table().summary); }),
        attribute("layout", [](Self r) { return str_of(r.game.table().layout); }),
        attribute("options", [](Self r) { return own(PyDict_Copy(r.options.get())); }),
        attribute("identity",
                  [](Self r) {
                      const dagor_game_table& table = r.game.table();
                      return own(Py_BuildValue("yyO", table.name, table.layout, r.bytes.get()));
                  }),
        attribute("move_limit", [](Self r) { return int_of(r.game.table().move_limit); }),
        attribute("has_secrets", [](Self r) { return bool_of(r.game.has_secrets()); }),
        attribute("repetitions", [](Self r) { return int_of(r.game.repetitions()); }),
        attribute("table", [](Self r) { return share(r.table.get()); }),
        attribute("game", [](Self r) { return share(r.bytes.get()); }),
        PyGetSetDef{},
    };
    return all.data();
}

/// Rules(table, game, options)
PyObject* new_rules(PyTypeObject* type, PyObject* arguments, PyObject* /*keywords*/) noexcept {
    return for_python([&] {
        PyObject* table = nullptr;
        PyObject* bytes = nullptr;
        PyObject* options = nullptr;
        unpack(arguments, "OSO!", table, bytes, PyDict_Type, options);
        auto contents =
            std::make_unique<Contents>(Contents{share(table), share(bytes), share(options)});
        Object self = own(PyType_GenericAlloc(type, 0));
        reinterpret_cast<RulesObject*>(self.get())->contents = contents.release();
        return self;
    });
}

void delete_rules(PyObject* self) noexcept {
    delete reinterpret_cast<RulesObject*>(self)->contents;
    const Object type(reinterpret_cast<PyObject*>(Py_TYPE(self))); // Each object holds its type.
    PyObject_Free(self);
}

/// The host's catalogue is a module of its own, so that a worker starts without its libraries.
PyObject* load_rules(PyObject* module, PyObject* arguments) noexcept {
    return for_python([&] {
        const Object catalog = own(PyImport_ImportModule("dagor._catalog"));
        const Object configure = own(PyObject_GetAttrString(catalog.get(), "configure"));
        const Object parts = own(PyObject_CallObject(configure.get(), arguments));
        const Object type = own(PyObject_GetAttrString(module, "Rules"));
        return own(PyObject_CallObject(type.get(), parts.get()));
    });
}

Object make_module() {
    static std::array<PyType_Slot, 5> slots{{{Py_tp_new, reinterpret_cast<void*>(new_rules)},
                                             {Py_tp_dealloc, reinterpret_cast<void*>(delete_rules)},
                                             {Py_tp_methods, methods()},
                                             {Py_tp_getset, attributes()},
                                             {}}};
    static PyType_Spec type{"dagor._native.Rules", sizeof(RulesObject), 0, Py_TPFLAGS_DEFAULT,
                            slots.data()};
    static std::array<PyMethodDef, 2> functions{{{"load_rules", load_rules, METH_VARARGS}, {}}};
    static PyModuleDef definition{PyModuleDef_HEAD_INIT, "dagor._native", nullptr, -1,
                                  functions.data()};
    Object module = own(PyModule_Create(&definition));
    if (PyModule_AddObjectRef(module.get(), "Rules", own(PyType_FromSpec(&type)).get()) != 0) {
        throw Raised();
    }
    return module;
}

} // namespace
} // namespace dagor::python

PyMODINIT_FUNC PyInit__native() { // NOLINT(readability-identifier-naming): Python looks for it
    return dagor::python::for_python(dagor::python::make_module);
}
