#include "plugin/library.hpp"

#include "os/loader.hpp"

#include <dagor/core.hpp>

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/shared_library.hpp>

namespace dagor::host {
namespace {

// The sizes in ABI 1.0, which every plugin has at least. `sizeof` grows with each new member.
constexpr std::size_t plugin_size_1_0 = offsetof(dagor_plugin, player) + sizeof(void*);
constexpr std::size_t game_size_1_0 = offsetof(dagor_game_table, extension) + sizeof(void*);
constexpr std::size_t player_size_1_0 = offsetof(dagor_player_table, end) + sizeof(void*);

template <class... Pointers> bool all_set(Pointers... pointers) {
    return ((pointers != nullptr) && ...);
}

void require_whole(const dagor_game_table& game) {
    if (game.size < game_size_1_0 ||
        !all_set(game.name, game.summary, game.aliases, game.layout, game.test_options,
                 game.configure, game.start, game.to_move, game.legal_moves, game.apply,
                 game.outcome, game.seat_name, game.format_move, game.format_state,
                 game.parse_state, game.draw, game.extension)) {
        throw Refusal("its dagor_game_table lacks a member; set every one, and its size");
    }
    if ((game.observe == nullptr) != (game.sample == nullptr)) {
        throw Refusal("its dagor_game_table has only one of observe and sample; a game with "
                      "secrets needs both");
    }
    if (game.game_size > DAGOR_MAX_GAME_SIZE || game.state_size > DAGOR_MAX_STATE_SIZE ||
        game.max_moves > DAGOR_MAX_MOVES) {
        throw Refusal("its game, state or list of moves is larger than dagor/abi/game.h allows");
    }
}

void require_whole(const dagor_player_table& player) {
    if (player.size < player_size_1_0 || !all_set(player.create, player.choose)) {
        throw Refusal("its dagor_player_table lacks a member; set size, create and choose");
    }
}

void require_usable(const dagor_plugin* plugin) {
    if (plugin == nullptr) {
        throw Refusal("its " DAGOR_ENTRY_SYMBOL " gives NULL; it must give a dagor_plugin");
    }
    if (plugin->abi_major != DAGOR_ABI_MAJOR) {
        throw Refusal("it was built for version " + std::to_string(plugin->abi_major) +
                      " of the plugin ABI, and this host has version " +
                      std::to_string(DAGOR_ABI_MAJOR) + "; compile it against this host's headers");
    }
    if (plugin->size < plugin_size_1_0 ||
        (plugin->game == nullptr) == (plugin->player == nullptr)) {
        throw Refusal("its dagor_plugin must have its size set, and either a game or a player");
    }
    if (plugin->game != nullptr) {
        require_whole(*plugin->game);
    } else {
        require_whole(*plugin->player);
    }
}

} // namespace

Library::Library(const std::filesystem::path& path)
    : library_(std::make_shared<boost::dll::shared_library>()) {
    // Binding every symbol now keeps a missing one from surfacing in the middle of a game. The
    // overload with an error code leaves the loader's own message for us to read.
    std::error_code failed;
    const std::filesystem::path file = std::filesystem::absolute(path);
    library_->load(file, boost::dll::load_mode::rtld_now, failed);
    if (failed) {
        throw Refusal(os::explain_loader_error(os::loader_error(failed, file), file.string()));
    }
    if (!library_->has(DAGOR_ENTRY_SYMBOL)) {
        throw Refusal("it is a library, but has no " DAGOR_ENTRY_SYMBOL
                      "; end its source with DAGOR_PLAYER(YourClass, TheGame)");
    }
    plugin_ = library_->get<dagor_entry_function>(DAGOR_ENTRY_SYMBOL)();
    require_usable(plugin_);
}

const void* Library::player_extension(const char* name) const {
    const dagor_player_table& table = *player();
    const bool has_call = table.size > player_size_1_0 && table.extension != nullptr;
    return has_call ? table.extension(name) : nullptr;
}

} // namespace dagor::host
