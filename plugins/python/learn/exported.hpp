// Makes a C++ function a function of a Python module.
#pragma once

#include "object.hpp"

namespace dagor::learn {

/// For METH_VARARGS.
template <python::Object (*Function)(PyObject*)>
PyObject* exported(PyObject* /*module*/, PyObject* arguments) noexcept {
    return python::for_python([&] { return Function(arguments); });
}

/// As PyArg_ParseTuple, but it throws.
template <class... Values> void unpack(PyObject* arguments, const char* format, Values&... values) {
    if (PyArg_ParseTuple(arguments, format, &values...) == 0) {
        throw python::Raised();
    }
}

} // namespace dagor::learn
