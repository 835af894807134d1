#include "plugin/diagnosis.hpp"

#include "os/loader.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

bool starts_with_any(std::string_view bytes, std::initializer_list<std::string_view> marks) {
    return std::ranges::any_of(marks, [&](auto mark) { return bytes.starts_with(mark); });
}

} // namespace

std::optional<std::string> diagnose_image(std::string_view bytes) {
    if (bytes.empty()) {
        return "it is empty; build or upload it again";
    }
    if (bytes.starts_with("\177ELF")) {
        return os::is_windows ? "it is a Linux binary" + os::build_here()
                              : os::diagnose_library(bytes);
    }
    if (bytes.starts_with("MZ")) {
        return os::is_windows ? os::diagnose_library(bytes)
                              : "it is a Windows binary" + os::build_here();
    }
    if (starts_with_any(bytes, {"\xCF\xFA\xED\xFE", "\xCE\xFA\xED\xFE", "\xCA\xFE\xBA\xBE"})) {
        return "it is a macOS binary" + os::build_here();
    }
    if (starts_with_any(bytes, {"PK\x03\x04", "\x1F\x8B", "Rar!", "7z\xBC\xAF"})) {
        return "it is an archive; unpack it first";
    }
    if (bytes.starts_with("!<arch>")) {
        return "it is a static library" + os::build_shared();
    }
    if (bytes.substr(0, 4096).find('\0') == std::string_view::npos) {
        return "it is text, not a compiled plugin; if it is source, build it with "
               "c++ -std=c++20 -O2 " +
               std::string(os::plugin_flags);
    }
    return "it is not a shared library of any kind that we know";
}

} // namespace dagor::host
