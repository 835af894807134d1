#include "submission.hpp"

#include <dagor/text.hpp>

#include <dlfcn.h>

#include <cstddef>
#include <fstream>
#include <ios>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::python {
namespace {

std::string read_fields() {
    Dl_info own_file{};
    if (dladdr(reinterpret_cast<void*>(read_fields), &own_file) == 0) {
        throw std::runtime_error("the Python bridge cannot find its own file");
    }
    std::ostringstream stream;
    stream << std::ifstream(own_file.dli_fname, std::ios::binary).rdbuf();
    const std::string image = std::move(stream).str();
    const std::size_t end = image.rfind('\0') + 1;
    const auto size = parse_integer<std::size_t>(std::string_view(image).substr(end));
    if (!size || *size > end) {
        throw std::runtime_error("the Python bridge was given no submission");
    }
    return image.substr(end - *size, *size);
}

} // namespace

Object import_submission() {
    const std::string fields = read_fields();
    const Object module = own(PyImport_ImportModule("dagor._host"));
    return own(PyObject_CallMethod(module.get(), "Bridge", "y#", fields.data(),
                                   static_cast<Py_ssize_t>(fields.size())));
}

} // namespace dagor::python
