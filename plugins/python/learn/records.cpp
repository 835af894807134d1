#include "records.hpp"

#include "game_arrays.hpp"
#include "replay/replay_file.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <dlfcn.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace dagor::learn {
namespace {

/// The plugin that Python has loaded for this game.
host::Library library_of(const AnyGame& game) {
    Dl_info found{};
    if (dladdr(&game.table(), &found) == 0) {
        throw std::runtime_error("cannot find the game's plugin");
    }
    return host::Library(found.dli_fname);
}

void add_rows(MoveRows& rows, GameArrays& arrays, const host::Replay& replay, std::int64_t number) {
    const AnyGame& game = arrays.game();
    const host::Record& record = replay.record;
    AnyState state = replay.start.value();
    std::vector<std::uint32_t> indices;
    for (const Move move : replay.moves) {
        const Seat seat = game.to_move(state);
        const AnyState& view = arrays.view_of(state, seat);
        const auto legal = legal_moves(game, state);
        indices.resize(legal.size());
        arrays.index(view, legal, indices.data());
        arrays.write(view, seat, rows.arrays.extend(arrays.size()));
        arrays.write_mask(indices, rows.masks.extend(arrays.actions()));
        rows.actions.add(indices[std::ranges::find(legal, move) - legal.begin()]);
        rows.seats.add(seat);
        rows.results.add(result_for(seat, record.outcome));
        rows.finished.add(record.outcome != Outcome::Ongoing && !is_fault(record.reason));
        rows.games.add(number);
        game.apply(state, move);
    }
}

} // namespace

MoveRows read_move_rows(const std::filesystem::path& path, const AnyGame& game,
                        const host::Assignments& options, bool skip_illegal) {
    GameArrays arrays(game);
    const host::ReplayRules rules{host::Catalog(), host::GamePlugin{library_of(game)}, options};
    MoveRows rows;
    std::int64_t count = 0;
    host::replay_file(path, rules, [&](const host::Replay& replay) {
        if (PyErr_CheckSignals() != 0) {
            throw python::Raised();
        }
        ++count;
        const auto subject = [&] {
            return fmt::format("game {} of {}", count, in_quotes(host::text_of(path), 400));
        };
        if (replay.error && !skip_illegal) {
            throw Refusal(fmt::format("{} is not legal at move {}: {}. skip_illegal=True leaves "
                                      "such games out",
                                      subject(), replay.error->move, replay.error->message));
        }
        if (replay.error) {
            return;
        }
        if (std::memcmp(replay.game.rules().bytes(), game.bytes(), game.table().game_size) != 0) {
            throw Refusal(fmt::format("{} is one of {}; give dagor.load the same options",
                                      subject(), replay.game.title()));
        }
        add_rows(rows, arrays, replay, count - 1);
    });
    return rows;
}

} // namespace dagor::learn
