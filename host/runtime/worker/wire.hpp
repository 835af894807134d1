// Messages between the host and a worker: a kind, a size, and that many bytes.
//
// Both ends are the same build on the same machine, so numbers go as they lie in memory. The host
// trusts nothing that it reads: every size is checked against what is there.
#pragma once

#include "os/channel.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace dagor::host {

enum class Kind : std::uint32_t {
    // From the host. The values are far from what stray bytes are likely to spell.
    Load = 0xDA60'0001,
    Run,
    Try,
    Probe,
    Create,
    Choose,
    End,
    Start,
    Become,
    // From a worker.
    Done = 0xDA60'0101,
    Failed,
    Crashed,
};

/// The bytes are not the message that was expected.
class Garbled : public std::runtime_error {
public:
    Garbled() : std::runtime_error("a message between the host and a worker is garbled") {}
};

struct Header {
    Kind kind;
    std::uint32_t size;
};

/// A structure that goes field by field has a function `transfer(wire, value)`, which
/// serves for reading and writing alike. Any other goes as its bytes.
template <class Value, class Wire>
concept Composite = requires(Value value, Wire& wire) { transfer(wire, value); };

class Writer {
public:
    /// Starts a message. It reuses the last one's buffer.
    Writer& start(Kind kind) {
        size_ = 0;
        return (*this)(Header{kind, 0});
    }

    template <class... Values> Writer& operator()(const Values&... values) {
        (put(values), ...);
        return *this;
    }

    /// Bytes whose count the reader knows.
    void raw(const void* bytes, std::size_t count) {
        if (bytes_.size() < size_ + count) {
            bytes_.resize(2 * (size_ + count));
        }
        if (count > 0) {
            std::memcpy(bytes_.data() + size_, bytes, count);
        }
        size_ += count;
    }

    std::string_view finish() {
        const auto size = static_cast<std::uint32_t>(size_ - sizeof(Header));
        std::memcpy(bytes_.data() + offsetof(Header, size), &size, sizeof size);
        return {bytes_.data(), size_};
    }

private:
    template <class Value> void put(const Value& value) {
        if constexpr (Composite<Value, Writer>) {
            transfer(*this, const_cast<Value&>(value)); // Writing changes nothing.
        } else {
            static_assert(std::is_trivially_copyable_v<Value>);
            raw(&value, sizeof value);
        }
    }

    void put(const std::string& text) {
        put(static_cast<std::uint32_t>(text.size()));
        raw(text.data(), text.size());
    }

    template <class Value> void put(const std::vector<Value>& values) {
        put(static_cast<std::uint32_t>(values.size()));
        for (const Value& value : values) {
            put(value);
        }
    }

    std::vector<char> bytes_;
    std::size_t size_ = 0;
};

/// Throws Garbled rather than read past the end.
class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    template <class... Values> void operator()(Values&... values) { (get(values), ...); }

    template <class Value> Value read() {
        Value value{}; // NOLINT(bugprone-invalid-enum-default-initialization): get sets it.
        get(value);
        return value;
    }

    std::string_view raw(std::size_t count) {
        if (count > rest_.size()) {
            throw Garbled();
        }
        const std::string_view bytes = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return bytes;
    }

private:
    template <class Value> void get(Value& value) {
        if constexpr (Composite<Value, Reader>) {
            transfer(*this, value);
        } else {
            static_assert(std::is_trivially_copyable_v<Value>);
            const std::string_view bytes = raw(sizeof value);
            std::memcpy(&value, bytes.data(), bytes.size());
        }
    }

    // Not every byte is a bool.
    void get(bool& flag) { flag = read<std::uint8_t>() != 0; }

    void get(std::string& text) { text = raw(read<std::uint32_t>()); }

    // It grows as it reads, so that a false count cannot make it allocate.
    template <class Value> void get(std::vector<Value>& values) {
        values.clear();
        for (auto left = read<std::uint32_t>(); left > 0; --left) {
            get(values.emplace_back());
        }
    }

    std::string_view rest_;
};

struct Message {
    Kind kind;
    Reader body; ///< Valid until the next message is received.
};

/// Cuts a stream of bytes into messages.
class Inbox {
public:
    /// It throws Garbled for a message that is longer than `limit`.
    explicit Inbox(std::size_t limit) : limit_(limit), bytes_(4096) {}

    /// `source.receive(buffer)` is as Channel's. Nothing if the stream ends first.
    template <class Source> std::optional<Message> receive(Source& source) {
        std::memmove(bytes_.data(), bytes_.data() + used_, filled_ - used_);
        filled_ -= std::exchange(used_, 0);
        if (!fill(source, sizeof(Header))) {
            return std::nullopt;
        }
        const auto header = Reader({bytes_.data(), filled_}).read<Header>();
        if (header.size > limit_ || !is_known(header.kind)) {
            throw Garbled();
        }
        if (!fill(source, sizeof header + header.size)) {
            return std::nullopt;
        }
        used_ = sizeof header + header.size;
        return Message{header.kind, Reader({bytes_.data() + sizeof header, header.size})};
    }

private:
    static bool is_known(Kind kind) {
        return (kind >= Kind::Load && kind <= Kind::Become) ||
               (kind >= Kind::Done && kind <= Kind::Crashed);
    }

    template <class Source> bool fill(Source& source, std::size_t wanted) {
        bytes_.resize(std::max(bytes_.size(), wanted));
        while (filled_ < wanted) {
            const std::size_t count = source.receive(std::span(bytes_).subspan(filled_));
            if (count == 0) {
                return false;
            }
            filled_ += count;
        }
        return true;
    }

    std::size_t limit_;
    std::vector<char> bytes_;
    std::size_t filled_ = 0;
    std::size_t used_ = 0;
};

} // namespace dagor::host
