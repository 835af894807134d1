// The analysis of the games that students open.
#pragma once

#include "analysis/review.hpp"
#include "course/folder.hpp"

#include <cstddef>
#include <map>
#include <mutex>
#include <optional>

namespace dagor::host {

/// It analyses one game at a time, so that it takes no more than a core. Any thread may call it.
class Reviews {
public:
    /// Nothing if the game cannot be analysed. Throws a CallError while another is being analysed.
    std::optional<Review> review(Id game, const Replay& replay);

private:
    static constexpr std::size_t most_kept = 500;

    std::mutex analysing_;
    std::mutex mutex_;
    std::map<Id, std::optional<Review>> kept_;
};

} // namespace dagor::host
