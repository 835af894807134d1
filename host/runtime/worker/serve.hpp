// The worker's side of protocol.hpp.
#pragma once

namespace dagor::host {

/// Makes this process a worker: it runs one player for the host, and ends when the host has gone.
[[noreturn]] void serve_host();

} // namespace dagor::host
