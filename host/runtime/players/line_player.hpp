// A program that plays by lines. Its process serves game after game, and is replaced after a fault.
#pragma once

#include "lines/line_process.hpp"
#include "players/player.hpp"
#include "plugin/configured_game.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

class LinePlayer final : public Player {
public:
    LinePlayer(std::shared_ptr<const PluginFile> file, ConfiguredGame game, Assignments parameters,
               Limits limits);
    LinePlayer(const LinePlayer&) = delete;
    LinePlayer& operator=(const LinePlayer&) = delete;
    ~LinePlayer() override;

    /// Starts it, to see that it reads its input. Gives the parameters that it declares.
    std::vector<Parameter> probe();

    void keep_drawings() override { keeps_drawings_ = true; }
    void new_game(const std::array<const char*, 2>& names) override;
    const Choice& choose(const dagor_turn& turn, const Allowance& time) override;
    void end_game(const dagor_turn& turn, const Allowance& time) override;
    void dismiss() override;
    bool is_reused() const override { return is_reused_; }
    std::string take_log() override;
    std::size_t peak_memory() override;

private:
    /// Starts lines_ with the opponent's moves since the last turn.
    void write_played(const dagor_turn& turn);
    /// Begins the game if that is still owed, which takes the first of lines_.
    LineProcess& started(Seat seat, std::uint64_t seed);
    Move move_named(const std::string& text, const dagor_turn& turn, const AnyState& view) const;

    std::shared_ptr<const PluginFile> file_;
    ConfiguredGame game_;
    Assignments parameters_;
    Limits limits_;
    std::optional<LineProcess> process_;
    bool is_reused_ = false;
    bool keeps_drawings_ = false;
    bool start_owed_ = true;
    AnyState state_; // After the moves that it has been told of.
    std::uint32_t moves_told_ = 0;
    std::string lines_;
    std::vector<std::string> move_texts_;
    std::string log_; // Of a process that has gone.
    Choice choice_;
    DrawingBuffer drawing_;
    std::size_t peak_memory_ = 0;
};

} // namespace dagor::host
