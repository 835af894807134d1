// The CPU quota of this process's control group, in version 1 or 2.
#include "os/system.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::host::os {
namespace {

/// A group with no quota has "max" in version 2, and -1 in version 1.
std::optional<double> quota_in(const std::filesystem::path& group) {
    double quota = 0;
    double period = 0;
    if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
        std::ifstream(group / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    return quota > 0 && period > 0 ? std::optional(quota / period) : std::nullopt;
}

} // namespace

std::optional<double> cpu_quota() {
    std::optional<double> least;
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const auto fields = split(line, ':'); // A number, the controllers, and the group's path.
        const bool is_unified = fields.size() >= 3 && fields[1].empty();
        if (!is_unified &&
            (fields.size() < 3 || std::ranges::count(split(fields[1], ','), "cpu") == 0)) {
            continue;
        }
        // Every group above ours limits it too. A container sees its own group as the top one.
        std::filesystem::path group = is_unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu";
        for (const std::string_view name : split(fields[2], '/')) {
            if (const std::optional<double> quota = quota_in(group /= name)) {
                least = std::min(*quota, least.value_or(*quota));
            }
        }
    }
    return least;
}

} // namespace dagor::host::os
