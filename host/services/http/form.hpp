// Files in a form, as browsers send them: multipart/form-data, of RFC 7578. Beast has no reader for
// it.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

struct FormFile {
    std::string name; ///< As the client wrote it, so it may be any path or none.
    std::string_view bytes;
};

/// The parts of `body` with this field's name. `content_type` is the request's header. Throws a
/// Refusal.
std::vector<FormFile> files_in_form(std::string_view content_type, std::string_view body,
                                    std::string_view field);

struct Form {
    std::string content_type;
    std::string body;
};

Form form_of(std::span<const FormFile> files, std::string_view field);

} // namespace dagor::host
