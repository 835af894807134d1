#include "plugin/drawing.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// An item that is too long stays too long, with its last allowed character whole.
constexpr std::size_t longest_gathered = max_drawn_item + 4;

/// Shortens UTF-8 to at most `size` bytes, between two characters.
void shorten(std::string& text, std::size_t size) {
    while (size > 0 && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U) {
        --size;
    }
    text.resize(size);
}

} // namespace

void DrawingBuffer::open() {
    const std::scoped_lock lock(mutex_);
    lines_.clear();
    lines_.reserve(max_drawn_per_move + longest_gathered + 1);
    has_room_ = true;
}

void DrawingBuffer::add(std::string_view item) {
    const std::scoped_lock lock(mutex_);
    if (!has_room_) {
        return;
    }
    for (const char letter : trim(item).substr(0, longest_gathered)) {
        lines_ += white_space.find(letter) == white_space.npos ? letter : ' ';
    }
    lines_ += '\n';
    has_room_ = lines_.size() <= max_drawn_per_move;
}

void DrawingBuffer::close(std::string& lines) {
    const std::scoped_lock lock(mutex_);
    has_room_ = false;
    lines = lines_;
}

std::vector<std::string> drawing_within(std::string_view lines, std::size_t& room) {
    std::vector<std::string> items;
    if (lines.empty()) {
        return items;
    }
    std::size_t left = std::min(room, max_drawn_per_move);
    bool is_cut = lines.size() > left;
    for (const std::string_view line : split(lines, '\n')) {
        std::string item = printable_line(trim(line).substr(0, longest_gathered));
        if (item.empty() || item == cut_item) {
            is_cut = is_cut || !item.empty();
            continue;
        }
        if (item.size() > max_drawn_item) {
            shorten(item, max_drawn_item);
            is_cut = true;
        }
        if (item.size() + 1 > left) {
            is_cut = true;
            break;
        }
        left -= item.size() + 1;
        room -= item.size() + 1;
        items.push_back(std::move(item));
    }
    if (is_cut) {
        items.emplace_back(cut_item);
    }
    return items;
}

bool is_drawing_item(std::string_view item) {
    constexpr std::array<std::string_view, 5> kinds{"mark", "arrow", "label", "line", "note"};
    item = trim(item);
    const std::size_t end = item.find_first_of(white_space);
    return end != item.npos && std::ranges::count(kinds, item.substr(0, end)) > 0;
}

} // namespace dagor::host
