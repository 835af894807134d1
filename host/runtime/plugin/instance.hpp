// Calls a player plugin that is loaded in this process, in the order that the ABI promises. The
// host does so for a trusted player, and a worker for any other.
#pragma once

#include "plugin/drawing.hpp"
#include "plugin/settings.hpp"

#include <dagor/any_game.hpp>

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {

struct Choice {
    Move move{0};
    bool reported = false;
    dagor_report report{};
    std::string drawing{}; ///< Lines, which have not been checked.
};

/// What a player asks of the process that it runs in.
class Services {
public:
    virtual ~Services() = default;

    virtual double time_left() = 0;
    virtual double cpu_seconds() = 0;
    virtual void log(std::string_view text) = 0;
};

class Instance {
public:
    /// With `keep_state`, one object plays every game.
    Instance(const dagor_player_table& table, const AnyGame& game, Assignments settings,
             Services& services, bool keep_state);
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;
    ~Instance() { destroy(); }

    /// From now on, each game decides what C's rand() gives, whatever was played before it. There
    /// is one rand() in a process, so this is for a player that has it to itself.
    void seed_rand() { seeds_rand_ = true; }

    /// Lets the player draw. It comes before the first game.
    void keep_drawings() { keeps_drawings_ = true; }

    /// Makes an object just to see what it declares, which parameters() then gives. Throws a
    /// Refusal if the settings do not fit, or the player will not play this game.
    Answer probe();
    std::vector<Parameter> parameters() const { return settings_.parameters(); }

    // A game is new_game, choose for each move, and end_game. After any answer but OK, the object
    // is fit only to be destroyed.

    Answer new_game();

    /// False if it failed, and then failure() says how. It builds no Answer, as it runs so often.
    bool choose(const dagor_turn& turn) {
        choice_.reported = false;
        if (keeps_drawings_) {
            drawing_.open();
        }
        const bool ok = call(turn, [&](dagor_text* error) {
            return table_->choose(object_, &turn, &choice_.move.value, error);
        });
        if (keeps_drawings_) {
            drawing_.close(choice_.drawing);
        }
        return ok;
    }

    Answer failure() const;

    /// What the last call to choose chose.
    const Choice& choice() const { return choice_; }

    Answer end_game(const dagor_turn& turn);

    /// Ends the object's life, if there is one.
    void destroy();

private:
    /// Runs `work(error)`, after the player's begin if that is still owed.
    template <class Work> bool call(const dagor_turn& turn, Work&& work) {
        error_ = {message_.data(), message_.size(), 0};
        status_ = std::exchange(begin_owed_, false) ? begin(turn) : DAGOR_OK;
        status_ = status_ == DAGOR_OK ? work(&error_) : status_;
        return status_ == DAGOR_OK;
    }

    static const void* host_extension(void* self, const char* name) noexcept;
    dagor_status begin(const dagor_turn& turn);
    dagor_status create(const dagor_settings* settings, dagor_text* error);

    const dagor_player_table* table_;
    Settings settings_;
    Services* services_;
    bool keep_state_;
    bool seeds_rand_ = false;
    bool probes_ = false;
    bool keeps_drawings_ = false;
    dagor_host host_;
    void* object_ = nullptr;
    bool alive_ = false;
    bool begin_owed_ = false;
    Choice choice_;
    DrawingBuffer drawing_;
    dagor_status status_ = DAGOR_OK;
    dagor_text error_{};
    std::array<char, max_error_size> message_{};
};

} // namespace dagor::host
