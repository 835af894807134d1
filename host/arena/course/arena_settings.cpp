#include "course/arena_settings.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "toml/section.hpp"

#include <dagor/core.hpp>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <regex>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

std::string url_in(const Section& section) {
    static const std::regex form(R"(https?://[^/?#\s]+(/[^?#\s]*)?)");
    const std::string& url = section.text();
    if (!std::regex_match(url, form)) {
        section.typed().refuse(R"(it is an address such as "https://example.edu/arena/")");
    }
    return url.ends_with('/') ? url : url + "/";
}

std::vector<std::string> bosses_in(const Section& section) {
    std::vector<std::string> named;
    for (const Section& item : section.items()) {
        named.push_back(item.choice(level_names()));
    }
    if (named.empty()) {
        section.refuse("ratings are measured against the bosses, so name at least one");
    }
    std::vector<std::string> bosses = level_names();
    std::erase_if(bosses, [&](auto& level) { return std::ranges::count(named, level) == 0; });
    return bosses;
}

ArenaSettings settings_in(const Section& top) {
    top.allow_only({"title", "url", "listen", "port", "deadline", "bosses", "gradebook", "column",
                    "upload_mib", "uploads_per_hour", "storage_mib", "challenges_per_hour",
                    "free_disk_mib"});
    ArenaSettings settings;
    const auto read_text = [&](const char* key, std::string& text) {
        text = top.find(key) != nullptr ? top.find(key)->text() : text;
    };
    const auto read_whole = [&](const char* key, std::uint64_t& number, std::uint64_t min,
                                std::uint64_t max = 1'000'000'000) {
        number = top.find(key) != nullptr ? top.find(key)->whole(min, max) : number;
    };
    read_text("title", settings.title);
    read_text("listen", settings.listen);
    read_text("gradebook", settings.gradebook);
    read_text("column", settings.column);
    read_whole("upload_mib", settings.limits.upload_mib, 1, TeamLimits::max_upload_mib);
    read_whole("uploads_per_hour", settings.limits.uploads_per_hour, 1);
    read_whole("storage_mib", settings.limits.storage_mib, 1);
    read_whole("challenges_per_hour", settings.limits.challenges_per_hour, 0);
    read_whole("free_disk_mib", settings.free_disk_mib, 0);
    if (const Section* url = top.find("url")) {
        settings.url = url_in(*url);
    }
    if (const Section* port = top.find("port")) {
        settings.port = static_cast<std::uint16_t>(port->whole(0, 65535));
    }
    if (const Section* deadline = top.find("deadline")) {
        settings.deadline = read_zoned_moment(deadline->typed());
    }
    if (const Section* bosses = top.find("bosses")) {
        settings.bosses = bosses_in(*bosses);
    }
    if (settings.gradebook.empty() != settings.column.empty()) {
        top.find(settings.column.empty() ? "gradebook" : "column")
            ->refuse("give both gradebook and column, or neither");
    }
    return settings;
}

} // namespace

ArenaSettings read_arena_settings(const fs::path& file) {
    const std::string text = read_text_file(file, mebibyte);
    try {
        return settings_in(parse_toml(text));
    } catch (const Refusal& refusal) {
        throw Refusal(in_quotes(text_of(file), 400) + ": " + refusal.what());
    }
}

Moment read_zoned_moment(const TypedValue& value) {
    const Moment moment = read_moment(value);
    if (!moment.zone) {
        value.refuse(R"(it needs its time zone, as in "2026-03-01 23:59 -06:00")");
    }
    return moment;
}

std::string with_deadline(std::string_view text, const std::optional<Moment>& deadline) {
    const std::string line_ends = filled(filled(text, {{"\r\n", "\n"}}), {{"\r", "\n"}});
    const auto parts = split(line_ends, '\n');
    std::vector<std::string> lines(parts.begin(), parts.end());
    const Section top = parse_toml(line_ends);
    const Section* old = top.find("deadline");
    const auto place = old != nullptr ? lines.erase(lines.begin() + old->line - 1)
                                      : lines.end() - (lines.back().empty() ? 1 : 0);
    if (deadline) {
        lines.insert(place, "deadline = \"" + format_moment(*deadline) + "\"");
    }
    return join(lines, "\n");
}

} // namespace dagor::host
