// Other programs that do the same work. docs/contributors/performance.md says how to name their
// commands.
#pragma once

#include <functional>
#include <string_view>

namespace dagor::bench {

/// Prints our rate at a work that peers.cpp lists, the peer's, and their ratio against its target.
/// The two take turns, so that both meet the same machine. `ours` gives the units that it did.
/// Without a command for the peer, it compares with the rate that the peer once had, and says so.
void beside_peer(std::string_view work, std::string_view what, const std::function<double()>& ours);

} // namespace dagor::bench
