// Finds the Python that runs players. It is the system's own, so a package of Dagor is not tied to
// one version.
#pragma once

#include "os/command.hpp"

#include <string>
#include <vector>

namespace dagor::host {

struct Interpreter {
    os::Command worker;                 ///< Starts it as a worker.
    std::vector<std::string> libraries; ///< The folders that it reads.
};

/// The one that DAGOR_PYTHON names, or else the first that is CPython 3.10 or later, of the one
/// that Dagor was built with and those on the PATH. Throws a MachineError if there is none.
const Interpreter& python_interpreter();

/// The folder from which a package is imported, or that folder itself if it is given one. Throws a
/// MachineError if that Python lacks it.
std::string python_package_folder(const std::string& package);

/// Whether it is a name, such as numpy, and not the path of a folder.
inline bool is_package_name(const std::string& package) {
    return package.find('/') == std::string::npos;
}

} // namespace dagor::host
