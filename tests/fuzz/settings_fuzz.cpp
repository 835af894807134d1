// Files of settings that staff type: a rubric, overrides, and arena.toml.
#include "catalog/catalog.hpp"
#include "course/arena_settings.hpp"
#include "grade/deadline.hpp"
#include "grade/overrides.hpp"
#include "grade/rubric.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace {

using namespace dagor;
using namespace dagor::host;

void change_deadline(const fs::path& file) {
    read_arena_settings(file);
    const Moment deadline = read_zoned_moment({"deadline", "2030-03-01 23:59:59 -06:00"});
    const std::string text = with_deadline(read_text_file(file, mebibyte), deadline);
    try {
        const auto kept = read_arena_settings(test::saved_as("changed.toml", text)).deadline;
        require(kept && kept->instant() == deadline.instant(), "a new deadline reads back");
    } catch (const Refusal& refusal) {
        throw Violation(std::string("a new deadline spoils the file: ") + refusal.what());
    }
}

} // namespace

void fuzz(std::string_view bytes) {
    static const Catalog catalog;
    const fs::path file = test::saved_as("settings.toml", bytes);
    test::attempt([&] { change_deadline(file); });
    test::attempt([&] { Overrides{file}; });
    // A rubric names files to read, and those must not be this machine's.
    if (bytes.find_first_of("/\\") == bytes.npos && bytes.find("..") == bytes.npos) {
        read_rubric(file, catalog, {});
    }
}
