#include "players/worker_player.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>

namespace dagor::host {

WorkerPlayer::WorkerPlayer(std::shared_ptr<const PluginFile> file, ConfiguredGame game,
                           Assignments settings, Limits limits, bool keep_state)
    : file_(std::move(file)), game_(std::move(game)), limits_(std::move(limits)),
      create_{{}, std::move(settings), keep_state}, turns_(game_.rules().table().state_size) {}

void WorkerPlayer::new_game(const std::array<const char*, 2>& names) {
    is_reused_ = worker_.has_value();
    if (!worker_) {
        try {
            worker_.emplace(file_, &game_, limits_).load();
        } catch (const Refusal& refusal) {
            throw Fault(Reason::Load, std::string("could not be loaded: ") + refusal.what());
        }
    }
    turns_ = TurnWriter(game_.rules().table().state_size);
    create_.names = {names[0], names[1]};
    worker_->request(Kind::Create)(create_);
    worker_->construct();
}

const Choice& WorkerPlayer::choose(const dagor_turn& turn, const Allowance& time) {
    turns_.write(worker_->request(Kind::Choose), turn, worker_->cpu_deadline(time.seconds));
    worker_->exchange(time, choice_);
    set_seconds_used(worker_->seconds_used());
    set_seconds_slept(worker_->seconds_slept());
    return choice_;
}

void WorkerPlayer::end_game(const dagor_turn& turn, const Allowance& time) {
    turns_.write(worker_->request(Kind::End), turn, worker_->cpu_deadline(time.seconds));
    worker_->exchange(time);
}

void WorkerPlayer::dismiss() {
    peak_memory_ = peak_memory();
    worker_.reset();
}

std::string WorkerPlayer::take_log() { return worker_ ? worker_->take_log() : ""; }

std::size_t WorkerPlayer::peak_memory() {
    return std::max(peak_memory_, worker_ ? worker_->peak_memory() : 0);
}

} // namespace dagor::host
