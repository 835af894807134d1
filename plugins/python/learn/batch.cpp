#include "batch.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>

namespace dagor::learn {

Batch::Batch(const AnyGame& game, BatchOptions options)
    : arrays_(game), options_(std::move(options)), chosen_(options_.size) {
    Random seeds(dagor_mix(options_.seed));
    random_ = Random(seeds.next());
    slots_.reserve(options_.size);
    for (std::size_t place = 0; place < options_.size; ++place) {
        Slot& slot = slots_.emplace_back(Slot{host::Referee(game, {options_.move_limit}),
                                              Random(seeds.next()), place % 2 == 0 ? 1 : 0});
        if (options_.opponent) {
            slot.opponent = std::make_unique<Opponent>(*options_.opponent, arrays_.game());
        }
        start_game(slot);
        index_legal_moves(slot);
    }
}

void Batch::step(std::span<const std::int64_t> actions, float* rewards, bool* done) {
    if (failed_) {
        throw std::runtime_error("an earlier step failed half way; make a new batch");
    }
    choose_moves(actions);
    failed_ = true;
    for (std::size_t place = 0; place < size(); ++place) {
        Slot& slot = slots_[place];
        const Seat mover = slot.referee.to_move();
        slot.referee.play(chosen_[place]);
        if (slot.opponent) {
            slot.opponent->reply(slot.referee);
        }
        rewards[place] = static_cast<float>(result_for(mover, slot.referee.outcome()));
        done[place] = slot.referee.over();
        if (done[place] && options_.restarts) {
            start_game(slot);
        }
        index_legal_moves(slot);
    }
    failed_ = false;
}

void Batch::write_arrays(std::int8_t* arrays) {
    for (const Slot& slot : slots_) {
        const Seat seat = slot.referee.to_move();
        arrays_.write(arrays_.view_of(slot.referee.state(), seat), seat, arrays);
        arrays += arrays_.size();
    }
}

void Batch::write_masks(std::int8_t* masks) const {
    for (const Slot& slot : slots_) {
        arrays_.write_mask(slot.indices, masks);
        masks += arrays_.actions();
    }
}

void Batch::write_seats(std::int8_t* seats) const {
    for (const Slot& slot : slots_) {
        *seats++ = static_cast<std::int8_t>(slot.referee.to_move());
    }
}

void Batch::write_random_actions(std::int64_t* actions) {
    for (const Slot& slot : slots_) {
        *actions++ = slot.indices.empty() ? -1 : std::int64_t{random_.pick(slot.indices)};
    }
}

/// A game that ends before the learner's first move has no step to show it, so it is left out.
void Batch::start_game(Slot& slot) {
    constexpr int most_tries = 1000;
    for (int tries = 0; tries < most_tries; ++tries) {
        slot.referee.start(arrays_.game().start(slot.random.next()));
        const std::uint64_t opponents_seed = slot.random.next();
        if (slot.opponent) {
            slot.seat = options_.seat.value_or(other(slot.seat));
            slot.opponent->begin(other(slot.seat), opponents_seed);
            slot.opponent->reply(slot.referee);
        }
        if (!slot.referee.over()) {
            return;
        }
    }
    throw Refusal("every game that was tried ended before the learner's first move");
}

void Batch::index_legal_moves(Slot& slot) {
    const host::Referee& referee = slot.referee;
    slot.indices.resize(referee.legal().size());
    if (!referee.over()) {
        arrays_.index(arrays_.view_of(referee.state(), referee.to_move()), referee.legal(),
                      slot.indices.data());
    }
}

void Batch::choose_moves(std::span<const std::int64_t> actions) {
    if (actions.size() != size()) {
        throw Refusal("a step takes one action for each game");
    }
    for (std::size_t place = 0; place < size(); ++place) {
        const Slot& slot = slots_[place];
        const auto found = std::ranges::find(slot.indices, actions[place]);
        if (found == slot.indices.end()) {
            std::string legal;
            for (const std::uint32_t index : slot.indices) {
                legal += " " + std::to_string(index);
            }
            throw Refusal("the action " + std::to_string(actions[place]) + " is not legal" +
                          (size() > 1 ? " in game " + std::to_string(place) : "") +
                          "; the mask allows" + legal);
        }
        chosen_[place] = slot.referee.legal()[found - slot.indices.begin()];
    }
}

} // namespace dagor::learn
