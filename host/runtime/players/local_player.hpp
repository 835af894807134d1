// A trusted plugin, run in the host's own process. Nothing stops it if it hangs or crashes.
#pragma once

#include "base/log.hpp"
#include "players/local_clock.hpp"
#include "players/player.hpp"
#include "plugin/library.hpp"

#include <array>
#include <atomic>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {

class LocalPlayer final : public Player, private Services {
public:
    LocalPlayer(Library library, const AnyGame& game, Assignments settings, bool keep_state)
        : library_(std::move(library)),
          instance_(*library_.player(), game, std::move(settings), *this, keep_state) {}

    /// The parameters that it declares. Throws as Instance::probe does, or a Fault.
    std::vector<Parameter> probe();

    void seed_rand() { instance_.seed_rand(); }

    void keep_drawings() override { instance_.keep_drawings(); }
    void new_game(const std::array<const char*, 2>& names) override;
    const Choice& choose(const dagor_turn& turn, const Allowance& time) override;
    void end_game(const dagor_turn& turn, const Allowance& time) override;
    void dismiss() override { instance_.destroy(); }
    std::string take_log() override { return log_.take(); }

private:
    double time_left() override;
    double cpu_seconds() override { return os::thread_cpu_seconds(); }
    void log(std::string_view text) override { log_.add(text); }

    Library library_;
    Log log_;
    LocalClock clock_;
    double allowed_ = unlimited;
    /// After Ctrl-C it was told that its time was up, since it cannot be killed. Its move is void.
    std::atomic<bool> was_cut_short_ = false;
    Instance instance_; // Last, since the player's destructor may use the rest.
};

} // namespace dagor::host
