#include "web/reviews.hpp"

#include "web/routes.hpp"

#include <mutex>
#include <optional>

namespace dagor::host {

std::optional<Review> Reviews::review(Id game, const Replay& replay) {
    if (const std::lock_guard lock(mutex_); kept_.contains(game)) {
        return kept_.at(game);
    }
    // To wait here would let a few pages take up all of the server's handlers.
    const std::unique_lock turn(analysing_, std::try_to_lock);
    if (!turn) {
        throw CallError(429, "busy", "another game is being analysed; try again in a moment");
    }
    std::optional<Review> found = Reviewer(ReviewLimits::brief(1)).review(replay);
    const std::lock_guard lock(mutex_);
    if (kept_.size() == most_kept) {
        kept_.erase(kept_.begin());
    }
    return kept_[game] = found;
}

} // namespace dagor::host
