// Files that users name. Every failure names the file and the cause, as throw_file_error does.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace dagor::host {

namespace fs = std::filesystem;

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// Convert between paths and UTF-8. A path's own conversions do not use UTF-8 on every platform.
fs::path path_of(std::string_view text);
std::string text_of(const fs::path& path);

/// Whether anything is there, with no error for a name that could be no file's.
bool is_there(const fs::path& path);

/// Throws a MachineError if the machine is at fault, as with a full disk, and else a Refusal.
/// `verb` completes "cannot ...".
[[noreturn]] void throw_file_error(std::string_view verb, const fs::path& path,
                                   const std::error_code& error);

fs::path temporary_folder();

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

class InputFile {
public:
    explicit InputFile(fs::path path);

    /// Up to `most` further bytes. Fewer mean that the file has ended.
    std::string read(std::size_t most);

private:
    fs::path path_;
    std::unique_ptr<std::FILE, CloseFile> file_;
};

class OutputFile {
public:
    enum class Mode { Replace, Append };

    explicit OutputFile(fs::path path, Mode mode = Mode::Replace);

    void write(std::string_view bytes);
    /// Call it after the last write: a full disk may show only here.
    void flush();

private:
    fs::path path_;
    std::unique_ptr<std::FILE, CloseFile> file_;
};

/// All of a file's bytes. One that is longer than `limit` is refused.
std::string read_file(const fs::path& path, std::size_t limit);

/// As read_file, turned into UTF-8 by decode_text.
std::string read_text_file(const fs::path& path, std::size_t limit);

void write_file(const fs::path& path, std::string_view bytes);

} // namespace dagor::host
