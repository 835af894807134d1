// A plugin that is loaded into this process.
#pragma once

#include <dagor/abi.h>

#include <filesystem>
#include <memory>

namespace boost::dll {
class shared_library;
}

namespace dagor::host {

class Library {
public:
    /// Runs the file's code. Throws a Refusal, which does not name the file, if it is no plugin
    /// that this host can use.
    explicit Library(const std::filesystem::path& path);

    /// Exactly one of the two is not null.
    const dagor_game_table* game() const { return plugin_->game; }
    const dagor_player_table* player() const { return plugin_->player; }

    /// The table of one of a player's extensions, or null. A player of ABI 1.0 has none.
    const void* player_extension(const char* name) const;

private:
    std::shared_ptr<boost::dll::shared_library> library_;
    const dagor_plugin* plugin_ = nullptr;
};

} // namespace dagor::host
