#include "base/files.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "os/system.hpp"

#include <dagor/core.hpp>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace dagor::host {
namespace {

[[noreturn]] void refuse(std::string_view verb, const fs::path& path, int error) {
    throw_file_error(verb, path, {error, std::generic_category()});
}

} // namespace

void throw_file_error(std::string_view verb, const fs::path& path, const std::error_code& error) {
    const std::string message = "cannot " + std::string(verb) + " " +
                                in_quotes(text_of(path), 400) + ": " + error.message();
    if (is_machine_failure(error)) {
        throw MachineError(with_advice(message, error));
    }
    throw Refusal(message);
}

fs::path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string text_of(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

bool is_there(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

fs::path temporary_folder() {
    std::error_code error;
    fs::path folder = fs::temp_directory_path(error);
    if (error) {
        throw MachineError("there is no folder for temporary files; set TMPDIR to one that exists");
    }
    return folder;
}

InputFile::InputFile(fs::path path) : path_(std::move(path)), file_(os::open_file(path_, "rb")) {
    if (!file_) {
        refuse("read", path_, errno);
    }
}

std::string InputFile::read(std::size_t most) {
    constexpr std::size_t step = std::size_t{1} << 16;
    std::string bytes;
    while (bytes.size() < most && std::feof(file_.get()) == 0) {
        const std::size_t had = bytes.size();
        bytes.resize(had + std::min(step, most - had));
        bytes.resize(had + std::fread(bytes.data() + had, 1, bytes.size() - had, file_.get()));
        if (std::ferror(file_.get()) != 0) {
            refuse("read", path_, errno);
        }
    }
    return bytes;
}

OutputFile::OutputFile(fs::path path, Mode mode)
    : path_(std::move(path)), file_(os::open_file(path_, mode == Mode::Append ? "ab" : "wb")) {
    if (!file_) {
        refuse("write", path_, errno);
    }
}

void OutputFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        refuse("write", path_, errno);
    }
}

void OutputFile::flush() {
    if (std::fflush(file_.get()) != 0) {
        refuse("write", path_, errno);
    }
}

std::string read_file(const fs::path& path, std::size_t limit) {
    std::error_code no_size;
    const std::uintmax_t size = fs::file_size(path, no_size);
    if (no_size || size <= limit) {
        if (std::string bytes = InputFile(path).read(limit + 1); bytes.size() <= limit) {
            return bytes;
        }
    }
    throw Refusal(in_quotes(text_of(path), 400) + " is larger than the limit of " +
                  format_number(static_cast<double>(limit) / mebibyte) + " MiB");
}

std::string read_text_file(const fs::path& path, std::size_t limit) {
    return decode_text(read_file(path, limit));
}

void write_file(const fs::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.flush();
}

} // namespace dagor::host
