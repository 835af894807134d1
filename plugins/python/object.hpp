// Python's objects and errors, as C++ values and exceptions.
#pragma once

#define PY_SSIZE_T_CLEAN
#include <dagor/core.hpp>

#include <Python.h>

#include <cstdint>
#include <exception>
#include <memory>
#include <new>
#include <string_view>

namespace dagor::python {

/// A call has failed, and Python's error indicator says why.
struct Raised {};

struct Release {
    void operator()(PyObject* object) const { Py_DECREF(object); }
};

/// Owns one reference.
using Object = std::unique_ptr<PyObject, Release>;

/// Takes what a call of the C API gave: a new reference, or null if it failed.
inline Object own(PyObject* result) {
    if (result == nullptr) {
        throw Raised();
    }
    return Object(result);
}

inline Object share(PyObject* object) { return Object(Py_NewRef(object)); }

[[noreturn]] inline void raise(PyObject* type, const char* message) {
    PyErr_SetString(type, message);
    throw Raised();
}

/// An item of a tuple, which keeps the reference.
inline PyObject* item(const Object& tuple, Py_ssize_t index) {
    return PyTuple_GetItem(tuple.get(), index);
}

inline Py_ssize_t size_of(const Object& tuple) { return Py_SIZE(tuple.get()); }

/// Any sequence as a tuple. Students build positions from lists and strings too.
inline Object as_tuple(PyObject* sequence) {
    return PyTuple_CheckExact(sequence) ? share(sequence) : own(PySequence_Tuple(sequence));
}

/// A tuple of `make(0)` to `make(size - 1)`.
template <class Make> Object tuple_of(Py_ssize_t size, Make&& make) {
    Object tuple = own(PyTuple_New(size));
    for (Py_ssize_t index = 0; index < size; ++index) {
        PyTuple_SetItem(tuple.get(), index, make(index).release());
    }
    return tuple;
}

/// It lasts as long as the string.
inline const char* text_of(PyObject* string) {
    const char* text = PyUnicode_AsUTF8AndSize(string, nullptr);
    if (text == nullptr) {
        throw Raised();
    }
    return text;
}

inline long number_of(PyObject* integer) {
    const long number = PyLong_AsLong(integer);
    if (number == -1 && PyErr_Occurred() != nullptr) {
        throw Raised();
    }
    return number;
}

inline std::uint64_t bits_of(PyObject* integer) {
    const std::uint64_t bits = PyLong_AsUnsignedLongLong(integer);
    if (bits == ~std::uint64_t{0} && PyErr_Occurred() != nullptr) {
        throw Raised();
    }
    return bits;
}

inline double real_of(PyObject* number) {
    const double real = PyFloat_AsDouble(number);
    if (real == -1 && PyErr_Occurred() != nullptr) {
        throw Raised();
    }
    return real;
}

/// A `str`. What is not UTF-8 is replaced.
inline Object str_of(std::string_view text) {
    return own(PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
}

/// Gives Python the Object that `work` makes, or else the exception that it throws.
template <class Work> PyObject* for_python(Work&& work) noexcept {
    try {
        return work().release();
    } catch (const Raised&) {
        return nullptr;
    } catch (const std::bad_alloc&) {
        return PyErr_NoMemory();
    } catch (const Refusal& refusal) {
        return PyErr_Format(PyExc_ValueError, "%s", refusal.what());
    } catch (const std::exception& error) {
        return PyErr_Format(PyExc_RuntimeError, "%s", error.what());
    }
}

/// Makes a C++ function a function of a module. With METH_O it gets the argument, and with
/// METH_VARARGS a tuple of them.
template <Object (*Function)(PyObject*)>
PyObject* exported(PyObject* /*module*/, PyObject* arguments) noexcept {
    return for_python([&] { return Function(arguments); });
}

/// As PyArg_ParseTuple, but it throws.
template <class... Values> void unpack(PyObject* tuple, const char* format, Values&... values) {
    if (PyArg_ParseTuple(tuple, format, &values...) == 0) {
        throw Raised();
    }
}

} // namespace dagor::python
