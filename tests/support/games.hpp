// The shipped games, loaded through the C ABI.
#pragma once

#include "plugin/configured_game.hpp"

#include <stdexcept>
#include <string>

namespace dagor::test {

/// `options` is "key=value,key=value". Keep the result for as long as its rules() are in use.
host::ConfiguredGame load_game(const std::string& name, const std::string& options = "",
                               const std::string& position = "");

/// The rules class behind a loaded game.
template <Rules G> const G& typed(const host::ConfiguredGame& game) {
    if (!game.rules().is<G>()) {
        throw std::logic_error("the plugin's layout is not the header's");
    }
    return *static_cast<const G*>(game.rules().bytes());
}

template <Rules G> typename G::State typed(const AnyState& state) {
    return *static_cast<const typename G::State*>(state.data());
}

template <class State> AnyState erased(const State& state) { return {&state, sizeof state}; }

} // namespace dagor::test
