#include "plugin/warnings.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

#include <dagor/abi/debugging.h>
#include <dagor/core.hpp>

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

std::vector<std::string> marked_texts(const PluginFile& file, std::string_view mark) {
    constexpr std::size_t longest = 400;
    constexpr std::size_t most = 8;
    if (file.program) {
        return {};
    }
    std::string bytes;
    try {
        bytes = read_file(file.path, PluginFile::max_size);
    } catch (const Refusal&) { // It has gone since it was loaded, which must not stop a grade.
        return {};
    }
    std::set<std::string> found;
    for (std::size_t at = 0; found.size() < most && (at = bytes.find(mark, at)) != bytes.npos;) {
        at += mark.size();
        const std::string_view rest = std::string_view(bytes).substr(at, longest);
        if (const std::size_t end = rest.find('\0');
            end != rest.npos && end > 1 && rest[end - 1] == '\n') {
            found.insert(printable_line(rest.substr(0, end - 1)));
        }
    }
    return {found.begin(), found.end()};
}

} // namespace

std::vector<std::string> warnings_in(const PluginFile& file) {
    return marked_texts(file, DAGOR_WARNING_MARK);
}

std::vector<std::string> errors_in(const PluginFile& file) {
    return marked_texts(file, DAGOR_ERROR_MARK);
}

} // namespace dagor::host
