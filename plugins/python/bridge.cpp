// The player plugin that runs a Python submission. It only relays: dagor/_host/ does the work.
#include "submission.hpp"

#include <dagor/player.hpp>

#include <cstddef>
#include <stdexcept>
#include <string>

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

// A worker has one player at a time, which Python holds. Its handle here is the game that it plays.

std::string position_text(void* player, const dagor_turn& turn) {
    const AnyGame& game = *static_cast<const AnyGame*>(player);
    return game.format_state({turn.state, game.table().state_size});
}

dagor_status create(void** player, const dagor_host* host, const dagor_settings* settings,
                    dagor_text* error) {
    const Bridge& bridge = Bridge::instance();
    return bridge.guard(error, [&] {
        const std::string wanted =
            Parameters(*settings).text("class", "", "the player class, if there are several");
        bridge.call("create", "ss", host->rules->layout, wanted.c_str());
        *player = new AnyGame(*host->rules, host->game);
    });
}

void destroy(void* player) { delete static_cast<AnyGame*>(player); }

dagor_status begin(void* player, const dagor_turn* turn, dagor_text* error) {
    const Bridge& bridge = Bridge::instance();
    return bridge.guard(error, [&] {
        bridge.call("begin", "sisK", position_text(player, *turn).c_str(), turn->seat,
                    turn->names[other(turn->seat)], static_cast<unsigned long long>(turn->seed));
    });
}

dagor_status choose(void* player, const dagor_turn* turn, dagor_move* move, dagor_text* error) {
    const Bridge& bridge = Bridge::instance();
    return bridge.guard(error, [&] {
        const Object place =
            bridge.call("choose", "sI", position_text(player, *turn).c_str(), turn->moves_played);
        const auto index = static_cast<std::size_t>(number_of(place.get()));
        if (index >= turn->move_count) {
            throw std::out_of_range("it has changed the rules in the dagor package");
        }
        *move = turn->moves[index];
    });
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
                                          .choose = choose};
    static const dagor_plugin plugin{sizeof plugin, DAGOR_ABI_MAJOR, DAGOR_ABI_MINOR, nullptr,
                                     &table};
    return &plugin;
}
