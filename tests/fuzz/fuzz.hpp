// What the libFuzzer targets share. A target may refuse its input; it may not crash, hang, or throw
// anything else.
#pragma once

#include "base/file_store.hpp"
#include "base/files.hpp"
#include "conformance/guarded_game.hpp"
#include "plugin/installation.hpp"
#include "plugin/library.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

/// Each target defines this.
void fuzz(std::string_view bytes);

namespace dagor::test {

inline const dagor_game_table& game_named(const std::string& name) {
    static std::map<std::string, host::Library> loaded;
    const auto path = host::Installation().plugins() / "games" / (name + host::os::plugin_suffix);
    return *loaded.try_emplace(name, path).first->second.game();
}

/// Saves the bytes under this name, for a parser that reads a file.
inline std::filesystem::path saved_as(const char* name, std::string_view bytes) {
    static const host::Scratch folder(host::temporary_folder());
    std::filesystem::path file = folder.path() / name;
    std::filesystem::remove(file); // Overwriting would make the file system wait for the disk.
    host::write_file(file, bytes);
    return file;
}

/// Runs a parser, which may refuse. A target with several can then give the input to each.
template <class Parse> void attempt(const Parse& parse) {
    try {
        parse();
    } catch (const Refusal& refusal) {
        host::require(*refusal.what() != 0, "a refusal must say why");
    }
}

/// Plays on from a state, as far as is needed to show that the rules can work on it.
inline void play_on(const host::GuardedGame& game, AnyState state) {
    const AnyGame& rules = game.rules();
    const std::string text = rules.format_state(state);
    const std::optional<AnyState> parsed = game.parse_state(text);
    host::require(parsed && rules.format_state(*parsed) == text, "a text must read back: " + text);
    Random random(hash_bytes(text.data(), text.size()));
    rules.draw(state);
    rules.draw(rules.sample(rules.observe(state, 0), 1));
    for (const Move move : game.legal_moves(state)) {
        rules.format_move(state, move);
    }
    playout(rules, state, random, 100);
}

} // namespace dagor::test

// NOLINTNEXTLINE(misc-definitions-in-headers): each target is one source file
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    dagor::test::attempt([&] { fuzz({reinterpret_cast<const char*>(bytes), size}); });
    return 0;
}
