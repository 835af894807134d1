#include "tests/support/data.hpp"

#include "os/system.hpp"

#include <dagor/text.hpp>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace dagor::test {

fs::path source_path(const fs::path& relative) { return fs::path(DAGOR_SOURCE_DIR) / relative; }

std::optional<fs::path> shared_folder() {
    if (const auto named = host::os::environment("DAGOR_SHARED")) {
        return host::is_there(*named) ? std::optional<fs::path>(*named) : std::nullopt;
    }
    for (const char* place : {"../shared", "../../shared"}) {
        if (host::is_there(source_path(place) / "reference")) {
            return source_path(place);
        }
    }
    return std::nullopt;
}

std::vector<Row> read_table(const fs::path& name) {
    const std::string text = slurp(source_path("tests/data") / name);
    const auto lines = split(text, '\n');
    const auto names = split(lines.at(0), '\t');
    std::vector<Row> rows;
    for (std::size_t line = 1; line < lines.size() && !lines[line].empty(); ++line) {
        const auto cells = split(lines[line], '\t');
        Row& row = rows.emplace_back();
        for (std::size_t column = 0; column < names.size(); ++column) {
            row[std::string(names[column])] = column < cells.size() ? cells[column] : "";
        }
    }
    return rows;
}

TempFolder::TempFolder() {
    std::random_device entropy;
    do {
        path_ = fs::temp_directory_path() / ("dagor-test-" + std::to_string(entropy()));
    } while (!fs::create_directory(path_));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string TempFolder::operator/(std::string_view name) const {
    return host::text_of(path_ / host::path_of(name));
}

std::string TempFolder::write(std::string_view name, std::string_view bytes) const {
    const fs::path file = path_ / host::path_of(name);
    fs::create_directories(file.parent_path());
    host::write_file(file, bytes);
    return host::text_of(file);
}

std::string slurp(const fs::path& path) { return host::read_file(path, 1024 * host::mebibyte); }

} // namespace dagor::test
