#include "output_files.hpp"

#include "record/record_file.hpp"

#include <dagor/encoding.hpp>
#include <dagor/text.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>

namespace dagor::host {
namespace {

/// It goes by how the file starts, and for plain text by its ending too.
bool is_of_kind(const fs::path& path, OutputKind kind) {
    if (holds_records(path)) {
        return kind == OutputKind::Records;
    }
    const std::string start = lower(trim(decode_text(InputFile(path).read(4096))));
    const std::string ending = lower(text_of(path.extension()));
    if (start.starts_with("<!doctype html") || start.starts_with("<html")) {
        return kind == OutputKind::Page;
    }
    if (start.starts_with("sqlite format 3") || start.find('\0') != std::string::npos) {
        return false;
    }
    switch (kind) {
    case OutputKind::Csv:
        return ending == ".csv" || start.starts_with("rank,name,") || start.starts_with("name,");
    case OutputKind::Notation:
        return ending == ".pdn" || ending == ".txt" ||
               (start.starts_with('[') && ending != ".json" && ending != ".toml");
    case OutputKind::JsonFile:
        return start.starts_with('{');
    default:
        return false;
    }
}

} // namespace

std::optional<fs::path> read_output(const Arguments& arguments, const std::string& option,
                                    OutputKind kind) {
    if (!arguments.has(option)) {
        return std::nullopt;
    }
    const std::string name = arguments.required(option, "name a file to write");
    fs::path path = path_of(name);
    if (kind != OutputKind::JsonFile && !is_there(fs::absolute(path).parent_path())) {
        throw Refusal(fmt::format("--{}: there is no folder for {}; make it first", option,
                                  in_quotes(name, 400)));
    }
    if (std::error_code error;
        fs::is_regular_file(path, error) && !fs::is_empty(path, error) && !is_of_kind(path, kind)) {
        throw Refusal(fmt::format(
            "--{} would replace {}, which holds something else; remove it, or choose another name",
            option, in_quotes(name, 400)));
    }
    return path;
}

} // namespace dagor::host
