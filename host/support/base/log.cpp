#include "base/log.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {
namespace {

std::string_view last_bytes(std::string_view text, std::size_t count) {
    return text.substr(text.size() - std::min(count, text.size()));
}

} // namespace

void Log::add(std::string_view text) {
    added_ += text.size();
    const std::size_t room = std::min(kept_at_each_end - start_.size(), text.size());
    start_ += text.substr(0, room);
    end_ += last_bytes(text.substr(room), kept_at_each_end);
    // Cutting only when it has doubled keeps the cost of many small pieces linear.
    if (end_.size() > 2 * kept_at_each_end) {
        end_.erase(0, end_.size() - kept_at_each_end);
    }
}

std::string Log::take() {
    const Log whole = std::exchange(*this, {});
    const std::string_view end = last_bytes(whole.end_, kept_at_each_end);
    std::string text = whole.start_;
    if (const std::size_t dropped = whole.added_ - text.size() - end.size(); dropped > 0) {
        text += "\n[" + std::to_string(dropped) + " bytes are left out]\n";
    }
    return text.append(end);
}

std::string last_lines(std::string_view log) {
    constexpr int most_lines = 8;
    log = last_bytes(log.substr(0, log.find_last_not_of('\n') + 1), 1000);
    std::size_t start = log.size();
    for (int lines = 0; start > 0; --start) {
        if (log[start - 1] == '\n' && ++lines == most_lines) {
            break;
        }
    }
    return std::string(log.substr(start));
}

} // namespace dagor::host
