#include "submissions/fingerprint.hpp"

#include "base/hash.hpp"
#include "submissions/file_kind.hpp"

#include <dagor/encoding.hpp>
#include <dagor/text.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace dagor::host {

std::string fingerprint_of(const fs::path& name, std::string_view bytes) {
    const FileKind kind = kind_of(name);
    if (!is_source(kind)) {
        return kind == FileKind::Plugin && !bytes.empty() ? sha256(bytes) : "";
    }
    std::string text = decode_text(bytes);
    std::erase_if(text, [](char letter) { return white_space.find(letter) != std::string::npos; });
    return text.empty() ? "" : sha256(text);
}

} // namespace dagor::host
