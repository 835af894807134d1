// SQLite, with handles that close themselves. Every failure names the file. It is a MachineError if
// the disk is full or broken, and else an UnusableDatabase.
#pragma once

#include "base/files.hpp"

#include <dagor/core.hpp>

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace dagor::host {

/// It refuses whoever named the file. A server's client did not, and must not be blamed for it.
class UnusableDatabase : public Refusal {
public:
    using Refusal::Refusal;
};

class Database {
public:
    enum class Mode { Existing, Create };

    Database(fs::path path, Mode mode);

    /// Runs statements that take no values.
    void execute(const std::string& sql) const;

    /// Runs `work`, which sees the file as it was at one moment.
    template <class Work> void reading(Work&& work) const { transact("BEGIN", work); }

    /// Runs `work`, whose changes all reach the file, or else none do.
    template <class Work> void writing(Work&& work) const { transact("BEGIN IMMEDIATE", work); }

    /// From now on it works on a temporary copy, and the file stays as it is.
    void switch_to_copy();

    /// The file's name, for a message.
    std::string name() const;

private:
    friend class Statement;

    struct Close {
        void operator()(sqlite3* handle) const;
    };

    template <class Work> void transact(const char* begin, Work& work) const {
        execute(begin);
        try {
            work();
            execute("COMMIT");
        } catch (...) {
            roll_back();
            throw;
        }
    }

    void roll_back() const;
    void check(int status) const;

    fs::path path_;
    std::unique_ptr<sqlite3, Close> handle_;
};

/// Values are always bound, and never become part of the SQL. The database outlives it.
class Statement {
public:
    Statement(const Database& database, const char* sql);

    /// Starts afresh, with a value for each `?`.
    template <class... Values> Statement& with(const Values&... values) {
        reset();
        [[maybe_unused]] int place = 0;
        (bind(++place, values), ...);
        return *this;
    }

    /// Goes to the next row. False if there is none.
    bool next();

    /// The first column of the first row, if there is one. It ends the query.
    std::optional<std::int64_t> only_number();

    /// Columns count from 0. A text lasts until the next row.
    std::int64_t number(int column) const;
    double real(int column) const;
    std::string_view view(int column) const;
    std::string text(int column) const { return std::string(view(column)); }

private:
    struct Finalize {
        void operator()(sqlite3_stmt* handle) const;
    };

    void reset();
    template <std::integral Whole> void bind(int place, Whole number) {
        bind_whole(place, static_cast<std::int64_t>(number));
    }
    void bind_whole(int place, std::int64_t number);
    void bind(int place, double number);
    void bind(int place, std::string_view text);

    const Database* database_;
    std::unique_ptr<sqlite3_stmt, Finalize> handle_;
};

} // namespace dagor::host
