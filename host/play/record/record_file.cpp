#include "record/record_file.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace dagor::host {
namespace {

constexpr std::size_t max_line = 16 * mebibyte;
constexpr std::size_t max_utf16_file = 256 * mebibyte;

class LineReader {
public:
    explicit LineReader(const fs::path& path) : file_(path), pending_(file_.read(step)) {
        if (pending_.substr(0, 4).find('\0') != std::string::npos) { // Half of a UTF-16 letter.
            pending_ += file_.read(max_utf16_file);
            if (pending_.size() > max_utf16_file) {
                throw Refusal("it is UTF-16 and longer than 256 MiB; save it as UTF-8");
            }
            pending_ = decode_text(pending_);
        }
    }

    /// Lines end at either a line feed or a carriage return. Nothing at the end of the file.
    std::optional<std::string> next() {
        std::size_t end = pending_.find_first_of("\r\n", start_);
        // With a carriage return last, the next byte says whether one line ends or two.
        while (end == std::string::npos || end + 1 == pending_.size()) {
            if (!read_more()) {
                end = std::min(pending_.find_first_of("\r\n", start_), pending_.size());
                break;
            }
            end = pending_.find_first_of("\r\n", start_);
        }
        if (start_ >= pending_.size()) {
            return std::nullopt;
        }
        const std::string_view line = std::string_view(pending_).substr(start_, end - start_);
        start_ = end + (pending_.compare(end, 2, "\r\n") == 0 ? 2 : 1);
        return decode_text(line);
    }

private:
    static constexpr std::size_t step = mebibyte;

    bool read_more() {
        pending_.erase(0, std::exchange(start_, 0));
        if (pending_.size() > max_line) {
            throw Refusal("it is longer than 16 MiB");
        }
        const std::string more = file_.read(step);
        pending_ += more;
        return !more.empty();
    }

    InputFile file_;
    std::string pending_;
    std::size_t start_ = 0;
};

} // namespace

bool holds_records(const fs::path& path) {
    // A look into a pipe would take away what it saw.
    if (std::error_code error; !fs::is_regular_file(path, error)) {
        return false;
    }
    std::string start = InputFile(path).read(4096);
    std::erase(start, '\0'); // For UTF-16.
    return start.find("\"format\"") != std::string::npos &&
           start.find("\"game\"") != std::string::npos && start.find('{') < 8;
}

void read_records(const fs::path& path, const std::function<void(Record)>& use) {
    const std::string name = in_quotes(text_of(path), 400);
    LineReader lines(path);
    std::uint64_t number = 0;
    const auto next_record = [&]() -> std::optional<Record> {
        try {
            while (const std::optional<std::string> line = (++number, lines.next())) {
                if (trim(*line) == "{" || trim(*line) == "[") {
                    throw Refusal("each record must be one JSON object on one line");
                }
                if (!trim(*line).empty()) {
                    return parse_record(*line);
                }
            }
            return std::nullopt;
        } catch (const Refusal& refusal) {
            throw Refusal(
                fmt::format("line {} of {} is no record: {}", number, name, refusal.what()));
        }
    };
    std::optional<Record> record = next_record();
    if (!record) {
        throw Refusal(name + " holds no records; `match --record FILE` writes them");
    }
    for (; record; record = next_record()) {
        use(std::move(*record));
    }
}

RecordWriter::RecordWriter(const fs::path& path) : file_(path, OutputFile::Mode::Append) {
    if (std::error_code error; fs::is_regular_file(path, error)) {
        if (lock_.emplace(path).is_taken()) {
            throw Refusal("another run is writing " + in_quotes(text_of(path), 400) +
                          "; wait for it, or choose another name");
        }
        const OutputFile emptied(path);
    }
}

void RecordWriter::write(const Record& record) {
    write_line(format_record(record));
    flush();
}

} // namespace dagor::host
