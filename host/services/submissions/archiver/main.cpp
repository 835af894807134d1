// dagor-archiver, which the host runs confined. Its status is 0, `damaged`, or `no_room`.
//
//     unpack ARCHIVE    unpacks zip, tar, 7z or rar into the current folder: only files and folders
//     pack ZIP FOLDER   makes a zip file of what a folder holds

#include "submissions/archiver/status.hpp"

#include <dagor/encoding.hpp>

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <iconv.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <ios>
#include <iterator>
#include <set>
#include <string>
#include <system_error>

namespace dagor::host::archiver {
namespace {

namespace fs = std::filesystem;

/// A zip file need not say how its names are written. macOS and Linux write UTF-8, and Windows
/// writes the code page of DOS, which is 850 in Western Europe and Latin America.
std::string in_utf8(std::string name) {
    if (is_utf8(name)) {
        return name;
    }
    std::string text(3 * name.size(), '\0');
    char* from = name.data();
    char* to = text.data();
    std::size_t unread = name.size();
    std::size_t room = text.size();
    iconv_t converter = iconv_open("UTF-8", "CP850");
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    return unread == 0 ? text.substr(0, text.size() - room) : decode_text(name);
}

/// Empty for an entry that is no file, or that would lie outside this folder.
fs::path path_for(archive_entry* entry) {
    const char* stored = archive_entry_pathname(entry);
    if (stored == nullptr || archive_entry_filetype(entry) != AE_IFREG) {
        return {};
    }
    std::string name = in_utf8(stored);
    std::ranges::replace(name, '\\', '/');
    const fs::path path = fs::path(name).relative_path().lexically_normal();
    return path.has_filename() && *path.begin() != ".." ? path : fs::path();
}

int write_entry(archive* zip, const fs::path& path) {
    std::error_code error;
    fs::create_directories(fs::path(".") / path.parent_path(), error);
    errno = error.value();
    const int file = error ? -1 : open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644);
    const bool written = file >= 0 && archive_read_data_into_fd(zip, file) == ARCHIVE_OK;
    const bool is_full = !written && (errno == ENOSPC || errno == EDQUOT || errno == EIO);
    close(file);
    if (!written) {
        fs::remove(path, error);
    }
    return written ? 0 : is_full ? no_room : damaged;
}

int unpack(const char* file) {
    archive* zip = archive_read_new();
    for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                               archive_read_support_format_7zip, archive_read_support_format_rar,
                               archive_read_support_format_rar5, archive_read_support_filter_gzip,
                               archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
        support(zip);
    }
    int status = archive_read_open_filename(zip, file, 1 << 16) == ARCHIVE_OK ? 0 : damaged;
    for (int step = ARCHIVE_OK; step != ARCHIVE_EOF && step >= ARCHIVE_WARN && status != no_room;) {
        archive_entry* entry = nullptr;
        step = archive_read_next_header(zip, &entry);
        if (step < ARCHIVE_WARN) {
            status = damaged;
        } else if (const fs::path path = step != ARCHIVE_EOF ? path_for(entry) : "";
                   !path.empty()) {
            status = std::max(status, write_entry(zip, path));
        }
    }
    archive_read_free(zip);
    return status;
}

int pack(const char* file, const fs::path& folder) {
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    bool written = archive_write_open_filename(zip, file) == ARCHIVE_OK;
    for (const fs::path& path : std::set<fs::path>(fs::recursive_directory_iterator(folder), {})) {
        if (fs::is_regular_file(path)) {
            std::ifstream stream(path, std::ios::binary);
            const std::string bytes(std::istreambuf_iterator<char>(stream), {});
            archive_entry* entry = archive_entry_new();
            archive_entry_set_pathname(entry, path.lexically_relative(folder).c_str());
            archive_entry_set_mode(entry, AE_IFREG | 0644);
            archive_entry_set_size(entry, std::ssize(bytes));
            written = written && archive_write_header(zip, entry) == ARCHIVE_OK &&
                      archive_write_data(zip, bytes.data(), bytes.size()) == std::ssize(bytes);
            archive_entry_free(entry);
        }
    }
    return archive_write_free(zip) == ARCHIVE_OK && written ? 0 : no_room;
}

} // namespace
} // namespace dagor::host::archiver

int main(int count, char** words) { // NOLINT(bugprone-exception-escape): the host reports a crash
    std::setlocale(LC_CTYPE, "C.UTF-8"); // libarchive gives names in the locale's encoding.
    using namespace dagor::host::archiver;
    return count == 3 ? unpack(words[2]) : count == 4 ? pack(words[2], words[3]) : damaged;
}
