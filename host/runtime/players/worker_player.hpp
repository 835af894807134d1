// A plugin that is not trusted, run in a worker. The worker serves game after game, and is replaced
// after a fault.
#pragma once

#include "players/player.hpp"
#include "plugin/configured_game.hpp"
#include "worker/worker.hpp"

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>

namespace dagor::host {

class WorkerPlayer final : public Player {
public:
    WorkerPlayer(std::shared_ptr<const PluginFile> file, ConfiguredGame game, Assignments settings,
                 Limits limits, bool keep_state);

    void keep_drawings() override { create_.keep_drawings = true; }
    void new_game(const std::array<const char*, 2>& names) override;
    const Choice& choose(const dagor_turn& turn, const Allowance& time) override;
    void end_game(const dagor_turn& turn, const Allowance& time) override;
    void dismiss() override;
    bool is_reused() const override { return is_reused_; }
    std::string take_log() override;
    std::size_t peak_memory() override;

private:
    std::shared_ptr<const PluginFile> file_;
    ConfiguredGame game_;
    Limits limits_;
    CreateRequest create_;
    std::optional<Worker> worker_;
    bool is_reused_ = false;
    TurnWriter turns_;
    Choice choice_;
    std::size_t peak_memory_ = 0;
};

} // namespace dagor::host
