#include "conformance/guarded_game.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// A buffer that is aligned as the ABI promises, with a fence behind it.
class Fenced {
public:
    Fenced(std::size_t size, char filling)
        : size_(size), filling_(filling), words_((size + fence) / 8 + 1) {
        std::memset(data(), filling, size);
        std::memset(data() + size, ~filling, fence);
    }

    char* data() { return reinterpret_cast<char*>(words_.data()); }

    /// Its bytes, once `function` is known not to have written past them.
    std::string_view bytes(const char* function) {
        if (std::count(data() + size_, data() + size_ + fence, static_cast<char>(~filling_)) !=
            fence) {
            throw Violation(std::string(function) + " writes past the end of its buffer");
        }
        return {data(), size_};
    }

private:
    static constexpr std::ptrdiff_t fence = 4096;

    std::size_t size_;
    char filling_;
    std::vector<std::uint64_t> words_;
};

/// `fill(buffer)` counts the bytes that matter. They must not depend on what the buffer held.
template <class Fill>
std::string filled_twice(std::size_t size, const char* function, Fill&& fill) {
    std::array<std::string, 2> results;
    for (const int round : {0, 1}) {
        Fenced buffer(size, round == 0 ? '\0' : '\x5A');
        const std::size_t used = fill(buffer.data());
        results[round] = buffer.bytes(function).substr(0, used);
    }
    if (results[0] != results[1]) {
        throw Violation(std::string(function) +
                        " gives other bytes when it is called again: it "
                        "leaves some unset, or depends on more than its arguments");
    }
    return results[0];
}

template <class Fill>
AnyState state_from(const dagor_game_table& table, const char* function, Fill&& fill) {
    const std::string bytes = filled_twice(table.state_size, function, [&](void* state) {
        fill(state);
        return table.state_size;
    });
    return {bytes.data(), bytes.size()};
}

template <class Write> std::string text_from(const char* function, Write&& write) {
    const auto with_room = [&](std::size_t capacity) {
        Fenced buffer(capacity, '\0');
        dagor_text text{buffer.data(), capacity, 0};
        write(&text);
        return std::pair(std::string(buffer.bytes(function)), text.size);
    };
    const std::size_t size = with_room(0).second;
    require(size < std::size_t{1} << 20,
            std::string(function) + " gives a text of over a mebibyte");
    const auto [whole, whole_size] = with_room(size);
    require(whole_size == size && with_room(size / 2) == std::pair(whole.substr(0, size / 2), size),
            std::string(function) + " gives another text, or another size, in a smaller buffer");
    return whole;
}

/// Gives the bytes, and sets `options` to those that a record would keep.
std::string configure(const dagor_game_table& table, Assignments& options) {
    const Assignments given = options;
    return filled_twice(table.game_size, "configure", [&](void* game) {
        std::memset(game, 0, table.game_size);
        Settings settings(given);
        const Answer answer = settings.apply("option", [&](const auto* api, dagor_text* error) {
            return table.configure(game, api, "", error);
        });
        require(answer.ok(), "configure fails: " + answer.message);
        options = values_of(settings.parameters());
        return table.game_size;
    });
}

std::string configure_as_a_record_would(const dagor_game_table& table, Assignments options) {
    std::string game = configure(table, options);
    require(configure(table, options) == game,
            "the options that a record keeps configure another game");
    return game;
}

std::vector<std::uint64_t> aligned(const std::string& bytes) {
    std::vector<std::uint64_t> words(bytes.size() / 8 + 1);
    bytes.copy(reinterpret_cast<char*>(words.data()), bytes.size());
    return words;
}

} // namespace

void require(bool holds, const std::string& broken) {
    if (!holds) {
        throw Violation(broken);
    }
}

GuardedGame::GuardedGame(const dagor_game_table& table, const Assignments& options)
    : table_(&table), configured_(configure_as_a_record_would(table, options)),
      game_(aligned(configured_)), rules_(table, game_.data()) {}

AnyState GuardedGame::start(std::uint64_t seed) const {
    return state_from(*table_, "start",
                      [&](void* state) { table_->start(game_.data(), seed, state); });
}

std::vector<Move> GuardedGame::legal_moves(const AnyState& state) const {
    const std::string bytes =
        filled_twice(table_->max_moves * sizeof(Move), "legal_moves", [&](void* moves) {
            const std::size_t count =
                table_->legal_moves(game_.data(), state.data(), static_cast<dagor_move*>(moves));
            require(count <= table_->max_moves, "legal_moves gives more moves than max_moves");
            return count * sizeof(Move);
        });
    std::vector<Move> moves(bytes.size() / sizeof(Move));
    bytes.copy(reinterpret_cast<char*>(moves.data()), bytes.size());
    return moves;
}

AnyState GuardedGame::after(const AnyState& state, Move move) const {
    return state_from(*table_, "apply", [&](void* next) {
        std::memcpy(next, state.data(), state.size());
        table_->apply(game_.data(), next, move.value);
    });
}

AnyState GuardedGame::observe(const AnyState& state, Seat seat) const {
    return state_from(*table_, "observe",
                      [&](void* view) { table_->observe(game_.data(), state.data(), seat, view); });
}

AnyState GuardedGame::sample(const AnyState& view, std::uint64_t seed) const {
    return state_from(*table_, "sample",
                      [&](void* state) { table_->sample(game_.data(), view.data(), seed, state); });
}

std::optional<AnyState> GuardedGame::parse_state(const std::string& text) const {
    const std::string bytes = filled_twice(table_->state_size, "parse_state", [&](void* state) {
        const Answer answer = ask([&](dagor_text* error) {
            return table_->parse_state(game_.data(), text.c_str(), state, error);
        });
        require(answer.ok() || !answer.message.empty(), "parse_state refuses without saying why");
        return answer.ok() ? table_->state_size : 0;
    });
    return bytes.empty() ? std::nullopt : std::optional(AnyState(bytes.data(), bytes.size()));
}

std::string GuardedGame::format_move(const AnyState& state, Move move) const {
    return text_from("format_move", [&](dagor_text* text) {
        table_->format_move(game_.data(), state.data(), move.value, text);
    });
}

std::string GuardedGame::format_state(const AnyState& state) const {
    return text_from("format_state", [&](dagor_text* text) {
        table_->format_state(game_.data(), state.data(), text);
    });
}

std::string GuardedGame::draw(const AnyState& state, Seat viewer) const {
    return text_from(
        "draw", [&](dagor_text* text) { table_->draw(game_.data(), state.data(), viewer, text); });
}

std::optional<ArrayShape> GuardedGame::array_shape() const {
    if (arrays_ == nullptr) {
        return std::nullopt;
    }
    const std::string bytes = filled_twice(sizeof(ArrayShape), "array_shape", [&](void* shape) {
        arrays_->shape(game_.data(), static_cast<ArrayShape*>(shape));
        return sizeof(ArrayShape);
    });
    ArrayShape shape{};
    std::memcpy(&shape, bytes.data(), sizeof shape);
    return shape;
}

std::string GuardedGame::write_array(const AnyState& view, Seat seat) const {
    const std::size_t size = array_size(array_shape().value_or(ArrayShape()));
    return filled_twice(size, "write_array", [&](void* array) {
        std::memset(array, 0, size);
        arrays_->write_array(game_.data(), view.data(), seat, static_cast<std::int8_t*>(array));
        return size;
    });
}

std::vector<std::uint32_t> GuardedGame::index_moves(const AnyState& view,
                                                    std::span<const Move> moves) const {
    const std::size_t size = moves.size() * sizeof(std::uint32_t);
    const std::string bytes = filled_twice(size, "move_index", [&](void* indices) {
        arrays_->index_moves(game_.data(), view.data(), detail::as_numbers(moves.data()),
                             static_cast<std::uint32_t>(moves.size()),
                             static_cast<std::uint32_t*>(indices));
        return size;
    });
    std::vector<std::uint32_t> indices(moves.size());
    bytes.copy(reinterpret_cast<char*>(indices.data()), size);
    return indices;
}

void GuardedGame::require_unchanged() const {
    require(game_ == aligned(configured_), "a function writes to the configured game");
}

} // namespace dagor::host
