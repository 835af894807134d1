// _dagor_worker: the worker as a module, so that a python3 process can be one. dagor_worker.py
// calls it.
#include "worker/serve.hpp"

#include <Python.h>

#include <array>

namespace {

// NOLINTNEXTLINE(bugprone-exception-escape): the terminate handler reports it
PyObject* serve(PyObject* /*module*/, PyObject* /*nothing*/) noexcept { dagor::host::serve_host(); }

} // namespace

PyMODINIT_FUNC PyInit__dagor_worker() { // NOLINT(readability-identifier-naming): Python's name
    static std::array<PyMethodDef, 2> functions{{{"serve", serve, METH_NOARGS}, {}}};
    static PyModuleDef module{PyModuleDef_HEAD_INIT, "_dagor_worker", nullptr, 0, functions.data()};
    return PyModuleDef_Init(&module);
}
