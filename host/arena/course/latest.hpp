#pragma once

#include <memory>
#include <mutex>
#include <utility>

namespace dagor::host {

/// A value that one thread replaces now and then, and that others read for as long as they like.
template <class Value> class Latest {
public:
    explicit Latest(Value first) { set(std::move(first)); }

    std::shared_ptr<const Value> get() const {
        const std::lock_guard lock(mutex_);
        return value_;
    }

    void set(Value value) {
        auto fresh = std::make_shared<const Value>(std::move(value));
        const std::lock_guard lock(mutex_);
        value_.swap(fresh);
    }

private:
    mutable std::mutex mutex_;
    std::shared_ptr<const Value> value_;
};

} // namespace dagor::host
