#include "players/local_player.hpp"

#include "base/errors.hpp"
#include "os/terminal.hpp"

#include <array>
#include <vector>

namespace dagor::host {
namespace {

void require_ok(const Answer& answer) {
    if (!answer.ok()) {
        throw Fault(answer);
    }
}

} // namespace

std::vector<Parameter> LocalPlayer::probe() {
    require_ok(instance_.probe());
    return instance_.parameters();
}

void LocalPlayer::new_game(const std::array<const char*, 2>& /*names*/) {
    allowed_ = unlimited;
    require_ok(instance_.new_game());
}

const Choice& LocalPlayer::choose(const dagor_turn& turn, const Allowance& time) {
    allowed_ = time.seconds;
    clock_.start();
    const bool ok = instance_.choose(turn);
    set_seconds_used(clock_.stop());
    if (was_cut_short_) {
        throw Abandoned();
    }
    if (!ok) {
        throw Fault(instance_.failure());
    }
    if (seconds_used() > time.limit()) {
        throw Fault::overtime(seconds_used(), time.limit());
    }
    return instance_.choice();
}

void LocalPlayer::end_game(const dagor_turn& turn, const Allowance& /*time*/) {
    allowed_ = unlimited;
    require_ok(instance_.end_game(turn));
}

double LocalPlayer::time_left() {
    if (allowed_ == unlimited) {
        return unlimited;
    }
    if (os::interrupted()) {
        was_cut_short_ = true;
        return 0;
    }
    return allowed_ - clock_.elapsed();
}

} // namespace dagor::host
