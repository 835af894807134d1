// The player plugin that runs a Python submission. It only relays: dagor/_host/ does the work.
#include "states.hpp"
#include "submission.hpp"

#include <dagor/player.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>

namespace dagor::python {
namespace {

/// Clears the exception that Python has raised, and gives it.
Object take_exception() {
    PyObject* type = nullptr;
    PyObject* value = nullptr;
    PyObject* traceback = nullptr;
    PyErr_Fetch(&type, &value, &traceback);
    PyErr_NormalizeException(&type, &value, &traceback);
    if (traceback != nullptr) {
        PyException_SetTraceback(value, traceback);
    }
    Py_XDECREF(type);
    Py_XDECREF(traceback);
    return Object(value);
}

/// It raises nothing, for use where Python is already in trouble.
std::string repr_of(const Object& exception) {
    const Object text(PyObject_Repr(exception.get()));
    const char* bytes = text ? PyUnicode_AsUTF8AndSize(text.get(), nullptr) : nullptr;
    PyErr_Clear();
    return bytes != nullptr ? bytes : "an exception that cannot be printed";
}

class Bridge {
public:
    /// There is one interpreter in a process, and it is never ended.
    static Bridge& instance() {
        static Bridge& bridge = *new Bridge();
        return bridge;
    }

    const char* summary() const { return summary_.c_str(); }
    const char* layout() const { return layout_.empty() ? nullptr : layout_.c_str(); }

    /// Calls a method of dagor._host.Bridge, with arguments as for Py_BuildValue.
    template <class... Arguments>
    Object call(const char* method, const char* format, Arguments... arguments) const {
        return own(PyObject_CallMethod(python_.get(), method, format, arguments...));
    }

    /// Runs `work`, and turns whatever it throws or Python raises into a status and a message.
    template <class Work> dagor_status guard(dagor_text* error, Work&& work) const {
        dagor_status raised = DAGOR_OK;
        const dagor_status thrown = detail::guard(error, [&] {
            if (!python_) {
                throw Refusal(failure_);
            }
            try {
                work();
            } catch (const Raised&) {
                raised = explain(error);
            }
        });
        return thrown != DAGOR_OK ? thrown : raised;
    }

private:
    Bridge() {
        try {
            python_ = import_submission();
            summary_ = text_of(call("summary", nullptr).get());
            layout_ = text_of(call("layout", nullptr).get());
        } catch (const Raised&) {
            failure_ = "the dagor package would not start: " + repr_of(take_exception());
            python_.reset();
        } catch (const std::runtime_error& error) {
            failure_ = error.what();
        }
    }

    dagor_status explain(dagor_text* error) const {
        const Object exception = take_exception();
        try {
            const Object answer = call("explain", "(O)", exception.get());
            detail::write_text(error, text_of(item(answer, 1)));
            return static_cast<dagor_status>(number_of(item(answer, 0)));
        } catch (const Raised&) {
            PyErr_Clear();
            detail::write_text(error, repr_of(exception));
            return PyErr_GivenExceptionMatches(exception.get(), PyExc_MemoryError) != 0
                       ? DAGOR_OUT_OF_MEMORY
                       : DAGOR_FAILED;
        }
    }

    Object python_;
    std::string failure_; ///< Why python_ is null.
    std::string summary_;
    std::string layout_;
};

/// A worker has one player at a time, which Python holds. This is its handle.
struct Handle {
    const dagor_host* host;
    std::uint32_t history_sent = 0;
};

/// That of the player which is alive, or null. Python may keep a turn for longer than its player.
const dagor_host*& current_host() {
    static const dagor_host* host = nullptr;
    return host;
}

Object time_left_function() {
    static PyMethodDef definition{
        "time_left",
        [](PyObject*, PyObject*) noexcept {
            const dagor_host* host = current_host();
            return PyFloat_FromDouble(host != nullptr ? host->time_left(host->context)
                                                      : std::numeric_limits<double>::infinity());
        },
        METH_NOARGS};
    return own(PyCFunction_New(&definition, nullptr));
}

const dagor_drawing_ext* drawing_extension(const dagor_host* host) {
    return static_cast<const dagor_drawing_ext*>(
        host != nullptr ? detail::host_extension(*host, DAGOR_EXT_DRAWING) : nullptr);
}

/// A dagor._drawing.Sink, or None where drawings are not kept.
Object drawing_function(const dagor_host& first_host) {
    static PyMethodDef definition{
        "draw",
        [](PyObject*, PyObject* item) noexcept -> PyObject* {
            char* bytes = nullptr;
            Py_ssize_t size = 0;
            if (PyBytes_AsStringAndSize(item, &bytes, &size) != 0) {
                return nullptr;
            }
            const dagor_host* host = current_host();
            const dagor_drawing_ext* drawing = drawing_extension(host);
            if (drawing != nullptr && size > 0) {
                drawing->add(host->context, bytes, static_cast<std::size_t>(size));
            }
            return PyBool_FromLong(drawing != nullptr ? drawing->has_room(host->context) : 0);
        },
        METH_O};
    return drawing_extension(&first_host) != nullptr ? own(PyCFunction_New(&definition, nullptr))
                                                     : share(Py_None);
}

/// Takes a dagor._parameters.Declaration, and gives the value as (number, text).
Object declare(const dagor_settings& settings, PyObject* declaration) {
    dagor_parameter parameter{.size = sizeof parameter};
    int is_budget = 0;
    unpack(declaration, "ssHpdddss", parameter.name, parameter.summary, parameter.type, is_budget,
           parameter.default_number, parameter.min, parameter.max, parameter.default_text,
           parameter.choices);
    parameter.flags = is_budget != 0 ? DAGOR_PARAMETER_BUDGET : 0;
    const dagor_value value = settings.declare(settings.context, &parameter);
    return own(Py_BuildValue("dO", value.number, str_of(value.text).get()));
}

/// A dagor._host.seat.HostTurn.
Object turn_of(Handle& player, const dagor_turn& turn) {
    const std::uint32_t known = turn.history != nullptr ? turn.moves_played : 0;
    const std::uint32_t sent = std::min(std::exchange(player.history_sent, known), known);
    return own(Py_BuildValue(
        "OOOIdi", bytes_of(turn.state, player.host->rules->state_size).get(),
        numbers_of({detail::as_moves(turn.moves), turn.move_count}).get(),
        numbers_of({detail::as_moves(turn.history) + sent, std::size_t{known - sent}}).get(),
        turn.moves_played, turn.clock, turn.outcome));
}

/// Takes a dagor._backend.Report.
void report(const dagor_host& host, PyObject* fields) {
    dagor_report report{.size = sizeof report};
    unsigned long long nodes = 0;
    int is_exact = 0;
    unpack(fields, "HKdp", report.depth, nodes, report.score, is_exact);
    report.nodes = nodes;
    report.flags = is_exact != 0 ? DAGOR_REPORT_EXACT : 0;
    host.report(host.context, &report);
}

dagor_status create(void** player, const dagor_host* host, const dagor_settings* settings,
                    dagor_text* error) {
    const Bridge& bridge = Bridge::instance();
    return bridge.guard(error, [&] {
        const std::string wanted =
            Parameters(*settings).text("class", "", "the player class, if there are several");
        const Object declarations =
            bridge.call("select", "OOs", capsule_of(*host->rules).get(),
                        bytes_of(host->game, host->rules->game_size).get(), wanted.c_str());
        const Object values = tuple_of(size_of(declarations), [&](Py_ssize_t index) {
            return declare(*settings, item(declarations, index));
        });
        bridge.call("create", "OOO", values.get(), time_left_function().get(),
                    drawing_function(*host).get());
        *player = new Handle{host};
        current_host() = host;
    });
}

void destroy(void* player) {
    current_host() = nullptr;
    delete static_cast<Handle*>(player);
}

dagor_status begin(void* handle, const dagor_turn* turn, dagor_text* error) {
    const Bridge& bridge = Bridge::instance();
    Handle& player = *static_cast<Handle*>(handle);
    return bridge.guard(error, [&] {
        player.history_sent = 0;
        const Object start = turn->start != nullptr
                                 ? bytes_of(turn->start, player.host->rules->state_size)
                                 : share(Py_None);
        bridge.call("begin", "iKOI(OO)dO", turn->seat, static_cast<unsigned long long>(turn->seed),
                    start.get(), turn->move_limit, str_of(turn->names[0]).get(),
                    str_of(turn->names[1]).get(), turn->increment, turn_of(player, *turn).get());
    });
}

dagor_status choose(void* handle, const dagor_turn* turn, dagor_move* move, dagor_text* error) {
    const Bridge& bridge = Bridge::instance();
    Handle& player = *static_cast<Handle*>(handle);
    return bridge.guard(error, [&] {
        const Object answer = bridge.call("choose", "(O)", turn_of(player, *turn).get());
        *move = bits_of(item(answer, 0));
        if (item(answer, 1) != Py_None) {
            report(*player.host, item(answer, 1));
        }
    });
}

dagor_status end(void* handle, const dagor_turn* turn, dagor_text* error) {
    const Bridge& bridge = Bridge::instance();
    Handle& player = *static_cast<Handle*>(handle);
    return bridge.guard(error, [&] { bridge.call("end", "(O)", turn_of(player, *turn).get()); });
}

} // namespace
} // namespace dagor::python

/// The submission is imported here, so that it runs on the budget for loading, and the table can
/// say which game it is for.
DAGOR_EXPORT const dagor_plugin* dagor_plugin_entry() {
    using namespace dagor::python;
    static const dagor_player_table table{.size = sizeof table,
                                          .summary = Bridge::instance().summary(),
                                          .aliases = "",
                                          .layout = Bridge::instance().layout(),
                                          .create = create,
                                          .destroy = destroy,
                                          .begin = begin,
                                          .choose = choose,
                                          .end = end};
    static const dagor_plugin plugin{sizeof plugin, DAGOR_ABI_MAJOR, DAGOR_ABI_MINOR, nullptr,
                                     &table};
    return &plugin;
}
