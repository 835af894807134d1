// What a player draws on its replay, on its way to the record. dagor/abi/drawing.h has the items.
#pragma once

#include <atomic>
#include <cstddef>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

/// The limits, in bytes. An item counts with a line end. The last is for one player in one game.
inline constexpr std::size_t max_drawn_item = 500;
inline constexpr std::size_t max_drawn_per_move = std::size_t{8} * 1024;
inline constexpr std::size_t max_drawn_per_game = std::size_t{256} * 1024;

/// The last item of a drawing that went past a limit.
inline constexpr std::string_view cut_item = "cut";

/// Gathers one move's items as lines, from any thread. It takes a little more than the limits
/// allow, so that drawing_within can see what was cut.
class DrawingBuffer {
public:
    /// Begins a move. After the first, nothing here allocates.
    void open();
    bool has_room() const { return has_room_; }
    void add(std::string_view item);
    /// Ends the move, and copies its lines.
    void close(std::string& lines);

private:
    std::mutex mutex_;
    std::atomic<bool> has_room_ = false;
    std::string lines_;
};

/// The items of any lines at all, printable and within the limits. `room` is what is left for the
/// game, and shrinks by what they take.
std::vector<std::string> drawing_within(std::string_view lines, std::size_t& room);

/// Whether an item starts with the name of a kind of item, and has more after that.
bool is_drawing_item(std::string_view item);

} // namespace dagor::host
