// Where a command prints. All text that passes through here is made safe for a terminal.
#pragma once

#include "base/format.hpp"
#include "base/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json_fwd.hpp>

#include <cstdio>
#include <string_view>
#include <utility>

namespace dagor::host {

enum class Style { Plain, Strong, Faint, Good, Bad };

class Console {
public:
    /// It uses colour on a terminal, unless NO_COLOR is set.
    explicit Console(std::FILE* stream);

    template <class... Values>
    void print(fmt::format_string<Values...> format, Values&&... values) const {
        write(Style::Plain, fmt::format(format, std::forward<Values>(values)...));
    }

    template <class... Values>
    void print(Style style, fmt::format_string<Values...> format, Values&&... values) const {
        write(style, fmt::format(format, std::forward<Values>(values)...));
    }

    /// One line.
    void print_json(const nlohmann::ordered_json& json) const;

    /// Throws a Refusal if anything that was printed could not be written.
    void flush() const;

    std::FILE* stream() const { return stream_; }

private:
    void write(Style style, std::string_view text) const;
    void put(std::string_view bytes) const;

    std::FILE* stream_;
    bool colour_;
};

/// Prints `dagor-host: warning: ...` to the standard error.
void warn(std::string_view message);

} // namespace dagor::host
