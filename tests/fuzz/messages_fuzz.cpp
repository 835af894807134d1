// All that the host reads from a stranger: a worker's answers, its output, and its file.
#include "base/log.hpp"
#include "os/inside.hpp"
#include "os/loader.hpp"
#include "plugin/diagnosis.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "worker/protocol.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace {

using namespace dagor::host;

struct Stream {
    std::string_view bytes;

    std::size_t receive(std::span<char> buffer) {
        const std::size_t count =
            bytes.copy(buffer.data(), std::min<std::size_t>(buffer.size(), 7));
        bytes.remove_prefix(count);
        return count;
    }
};

template <class Value> Value read_as(Reader body) {
    try {
        return body.read<Value>();
    } catch (const Garbled&) {
        return {};
    }
}

void read_every_way(const Reader& body) {
    read_as<Choice>(body);
    read_as<Description>(body);
    read_as<os::Crash>(body);
    last_lines(read_as<Answer>(body).message);
    for (const Parameter& parameter : read_as<std::vector<Parameter>>(body)) {
        parameter.domain();
    }
}

} // namespace

void fuzz(std::string_view bytes) {
    diagnose_image(bytes);
    os::explain_loader_error(bytes, "/proc/self/fd/5");
    const std::string shown = printable(bytes);
    require(shown.find('\x1b') == std::string::npos && printable(shown) == shown,
            "output is made safe");
    read_every_way(Reader(bytes));
    Stream stream{bytes};
    Inbox inbox(max_reply_size);
    try {
        while (const std::optional<Message> message = inbox.receive(stream)) {
            read_every_way(message->body);
        }
    } catch (const Garbled&) {
        return;
    }
}
