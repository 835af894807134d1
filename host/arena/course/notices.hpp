// The current problems that staff should fix.
#pragma once

#include "base/errors.hpp"

#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <utility>

namespace dagor::host {

/// There is at most one on each topic. Any thread may call it.
class Notices {
public:
    using Printer = std::function<void(const std::string&)>;

    /// `print` is given each notice once.
    explicit Notices(Printer print) : print_(std::move(print)) {}

    void post(const std::string& topic, const std::string& message) {
        const std::lock_guard lock(mutex_);
        if (std::exchange(by_topic_[topic], message) != message) {
            print_(message);
        }
    }

    void clear(const std::string& topic) {
        const std::lock_guard lock(mutex_);
        by_topic_.erase(topic);
    }

    /// Runs `work`, and says whether that ended well. If it did not, the notice on this topic is
    /// `effect` and then the cause. So no failure ends a thread of a running arena.
    template <class Work>
    bool attempt(const std::string& topic, const std::string& effect, Work&& work) {
        try {
            work();
            clear(topic);
            return true;
        } catch (const Abandoned&) {
            return false;
        } catch (const std::exception& error) {
            post(topic, effect + ": " + error.what());
            return false;
        }
    }

    std::map<std::string, std::string> all() const {
        const std::lock_guard lock(mutex_);
        return by_topic_;
    }

private:
    Printer print_;
    mutable std::mutex mutex_;
    std::map<std::string, std::string> by_topic_;
};

} // namespace dagor::host
