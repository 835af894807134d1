// A file of records, one on each line. It may be of any length.
#pragma once

#include "base/files.hpp"
#include "os/file_lock.hpp"
#include "record/record.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace dagor::host {

/// Whether an ordinary file starts as one of records does.
bool holds_records(const fs::path& path);

/// Calls `use` with each record in turn. Throws a Refusal, which names the line, at the first that
/// is no record, or for a file with none. A line may be up to 16 MiB long, and a file in UTF-16,
/// which has to be read whole, up to 256 MiB.
void read_records(const fs::path& path, const std::function<void(Record)>& use);

class RecordWriter {
public:
    /// Replaces the file, but refuses one that another run is writing.
    explicit RecordWriter(const fs::path& path);

    /// Each record reaches the file whole, and at once.
    void write(const Record& record);

    /// For many records that are text already. Call flush() after the last.
    void write_line(const std::string& record) { file_.write(record + "\n"); }
    void flush() { file_.flush(); }

private:
    OutputFile file_;
    std::optional<os::FileLock> lock_;
};

} // namespace dagor::host
