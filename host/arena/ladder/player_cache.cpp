#include "ladder/player_cache.hpp"

#include "ladder/checker.hpp"

#include <fmt/format.h>

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

namespace dagor::host {

std::string label_of(const Team& team, const Version& version) {
    return team.role == Role::Boss ? team.name : fmt::format("{} v{}", team.name, version.number);
}

Entrant PlayerCache::entrant(const Course& course, const Team& team, const Version& version) {
    for (const Boss& boss : course.bosses) {
        if (boss.version.id == version.id) {
            return boss.entrant;
        }
    }
    if (team.role == Role::Boss) {
        throw Refusal(team.name + " is not one of the bosses any more");
    }
    std::unique_lock lock(mutex_);
    std::erase_if(cached_, [](auto& one) { return Clock::now() - one.second.used > patience; });
    if (const auto found = cached_.find(version.id); found == cached_.end() ||
                                                     found->second.stamp != course.stamp ||
                                                     found->second.submission.name != team.name) {
        lock.unlock();
        Cached fresh{take_in_version(*arena_, course, team, version), course.stamp, Clock::now()};
        lock.lock();
        cached_[version.id] = std::move(fresh);
    }
    Cached& cached = cached_.at(version.id);
    if (!cached.submission.entrant) {
        throw Refusal(label_of(team, version) +
                      " cannot play any more: " + cached.submission.problem);
    }
    cached.used = Clock::now();
    return *cached.submission.entrant;
}

Entrant PlayerCache::labelled(const Course& course, Id version) {
    const std::shared_ptr<ArenaStore> store = arena_->store();
    const Version own = store->version(version).value();
    const std::optional<Team> team = store->team(own.team);
    if (!team) {
        throw Refusal(fmt::format("the team of upload {} has left the roster", version));
    }
    Entrant player = entrant(course, *team, own);
    player.name = label_of(*team, own);
    return player;
}

} // namespace dagor::host
