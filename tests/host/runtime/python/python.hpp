// What the tests and the benchmark of Python players share.
#pragma once

#include "plugin/installation.hpp"
#include "python/interpreter.hpp"
#include "tests/support/needs.hpp"
#include "tests/support/program.hpp"

#include <string>

#define NEEDS_NUMPY()                                                                              \
    NEEDS_PYTHON();                                                                                \
    SKIP_UNLESS(run_python({"-c", "import numpy"}).status == 0, Installable,                       \
                "the host's Python has no NumPy; install python3-numpy")

namespace dagor::test {

/// Runs the Python that the host uses, as a plain program, with the `dagor` package on its path.
inline Run run_python(const Words& arguments) {
    const host::os::Command& worker = host::python_interpreter().worker;
    const std::string path = "PYTHONPATH=" + host::Installation().python().string();
    return Program(Words{worker.words[0], "-B"} + arguments,
                   {.environment = worker.environment + Words{path}})
        .wait();
}

} // namespace dagor::test
