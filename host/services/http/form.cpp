#include "http/form.hpp"

#include "base/text.hpp"
#include "http/guards.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

/// A value in a header such as `form-data; name="file"`. Browsers put no escape in the quotes: a
/// backslash stands for itself, and a quote is written as %22.
std::string parameter_of(std::string_view header, std::string_view name) {
    for (std::size_t at = header.find(';'); at != header.npos;) {
        const std::size_t equals = header.find('=', at);
        if (equals == header.npos) {
            break;
        }
        const bool is_quoted = header.substr(equals + 1).starts_with('"');
        const std::size_t start = equals + (is_quoted ? 2 : 1);
        const std::size_t end = header.find(is_quoted ? '"' : ';', start);
        if (same_name(trim(header.substr(at + 1, equals - at - 1)), name)) {
            return std::string(header.substr(start, end - start));
        }
        at = header.find(';', end);
    }
    return {};
}

std::string_view disposition_in(std::string_view headers) {
    for (const std::string_view line : split(headers, '\n')) {
        if (same_name(line.substr(0, line.find(':')), "Content-Disposition")) {
            return trim(line);
        }
    }
    return {};
}

} // namespace

std::vector<FormFile> files_in_form(std::string_view content_type, std::string_view body,
                                    std::string_view field) {
    constexpr std::size_t longest_boundary = 70;
    constexpr std::size_t longest_headers = 4096;
    const std::string boundary = parameter_of(content_type, "boundary");
    if (!same_name(trim(content_type.substr(0, content_type.find(';'))), "multipart/form-data") ||
        boundary.empty() || boundary.size() > longest_boundary) {
        throw Refusal("send the files as a form, of the type multipart/form-data");
    }
    const std::string delimiter = "\r\n--" + boundary;
    const std::boyer_moore_searcher find_delimiter(delimiter.begin(), delimiter.end());
    const auto take_part = [&] {
        const auto size = static_cast<std::size_t>(
            std::search(body.begin(), body.end(), find_delimiter) - body.begin());
        if (size == body.size()) {
            throw Refusal("the form is cut short; send it again");
        }
        const std::string_view part = body.substr(0, size);
        body.remove_prefix(size + delimiter.size());
        return part;
    };

    if (body.starts_with(std::string_view(delimiter).substr(2))) {
        body.remove_prefix(delimiter.size() - 2);
    } else {
        take_part(); // A form may begin with text that means nothing.
    }
    std::vector<FormFile> files;
    while (!body.starts_with("--")) {
        const std::string_view part = take_part();
        const std::size_t blank_line = part.substr(0, longest_headers).find("\r\n\r\n");
        if (blank_line == part.npos) {
            throw Refusal("a part of the form has no headers, or headers that are too long");
        }
        if (const std::string_view disposition = disposition_in(part.substr(0, blank_line));
            parameter_of(disposition, "name") == field) {
            files.push_back({parameter_of(disposition, "filename"), part.substr(blank_line + 4)});
        }
    }
    return files;
}

Form form_of(std::span<const FormFile> files, std::string_view field) {
    const std::string boundary = fresh_token();
    Form form{"multipart/form-data; boundary=" + boundary};
    for (const auto& [name, bytes] : files) {
        form.body += fmt::format(
            "--{}\r\nContent-Disposition: form-data; name=\"{}\"; filename=\"{}\"\r\n\r\n{}\r\n",
            boundary, field, filled(name, {{"\"", "%22"}, {"\r", "%0D"}, {"\n", "%0A"}}), bytes);
    }
    form.body += "--" + boundary + "--\r\n";
    return form;
}

} // namespace dagor::host
