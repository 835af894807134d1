#include "store/database.hpp"

#include "base/errors.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <sqlite3.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {
namespace {

/// How long to wait for another program, such as one that exports from a run under way.
constexpr int patience_in_milliseconds = 120'000;

const char* advice_for(int status) {
    switch (status) {
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return "; the disk may be full. What was stored is kept, so make room and run this again";
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY:
        return "; it must be a file that you may write, in a folder that exists and is writable";
    case SQLITE_NOTADB:
        return "; name a file that `tournament` made, or a new one";
    case SQLITE_CORRUPT:
        return "; restore a copy of it. A tournament can instead be played again, into a new file";
    case SQLITE_BUSY:
        return "; close the other program that is using it";
    default:
        return "";
    }
}

} // namespace

void Database::Close::operator()(sqlite3* handle) const { sqlite3_close(handle); }

Database::Database(fs::path path, Mode mode) : path_(std::move(path)) {
    if (mode == Mode::Existing && !is_there(path_)) {
        throw UnusableDatabase("there is no file " + name() + "; `tournament --db FILE` makes one");
    }
    // Even a reader may have to write, to undo what a killed run left half done. A whole path
    // cannot be taken for a URI, or for ":memory:".
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX |
                      (mode == Mode::Create ? SQLITE_OPEN_CREATE : 0);
    sqlite3* handle = nullptr;
    const int status =
        sqlite3_open_v2(text_of(fs::absolute(path_)).c_str(), &handle, flags, nullptr);
    handle_.reset(handle);
    check(status);
    sqlite3_busy_timeout(handle, patience_in_milliseconds);
}

void Database::execute(const std::string& sql) const {
    check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::switch_to_copy() {
    sqlite3* handle = nullptr;
    const int status = sqlite3_open("", &handle); // SQLite removes this file by itself.
    const std::unique_ptr<sqlite3, Close> original = std::exchange(handle_, {handle, {}});
    check(status);
    sqlite3_backup* backup = sqlite3_backup_init(handle, "main", original.get(), "main");
    check(backup != nullptr ? SQLITE_OK : sqlite3_errcode(handle));
    const int copied = sqlite3_backup_step(backup, -1);
    check(sqlite3_backup_finish(backup));
    check(copied);
}

std::string Database::name() const { return in_quotes(text_of(path_), 400); }

// Some failures have rolled back already, and what cannot be undone now is at the next opening.
void Database::roll_back() const {
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Database::check(int status) const {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) {
        return;
    }
    const std::string message = fmt::format("cannot use {}: {}{}", name(),
                                            sqlite3_errmsg(handle_.get()), advice_for(status));
    if (status == SQLITE_FULL || status == SQLITE_IOERR || status == SQLITE_NOMEM) {
        throw MachineError(message);
    }
    throw UnusableDatabase(message);
}

void Statement::Finalize::operator()(sqlite3_stmt* handle) const { sqlite3_finalize(handle); }

Statement::Statement(const Database& database, const char* sql) : database_(&database) {
    sqlite3_stmt* handle = nullptr;
    database.check(sqlite3_prepare_v2(database.handle_.get(), sql, -1, &handle, nullptr));
    handle_.reset(handle);
}

bool Statement::next() {
    const int status = sqlite3_step(handle_.get());
    database_->check(status);
    return status == SQLITE_ROW;
}

std::optional<std::int64_t> Statement::only_number() {
    const std::optional<std::int64_t> found = next() ? std::optional(number(0)) : std::nullopt;
    reset();
    return found;
}

std::int64_t Statement::number(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

double Statement::real(int column) const { return sqlite3_column_double(handle_.get(), column); }

std::string_view Statement::view(int column) const {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(handle_.get(), column));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

void Statement::reset() { sqlite3_reset(handle_.get()); }

void Statement::bind(int place, double number) {
    database_->check(sqlite3_bind_double(handle_.get(), place, number));
}

void Statement::bind_whole(int place, std::int64_t number) {
    database_->check(sqlite3_bind_int64(handle_.get(), place, number));
}

void Statement::bind(int place, std::string_view text) {
    // A null pointer would be bound as NULL.
    database_->check(sqlite3_bind_text64(handle_.get(), place, text.empty() ? "" : text.data(),
                                         text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

} // namespace dagor::host
