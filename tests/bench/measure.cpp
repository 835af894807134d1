#include "tests/bench/measure.hpp"

#include "os/system.hpp"

#include <fmt/format.h>

#include <sys/resource.h>

#include <cmath>
#include <cstdio>
#include <string>
#include <string_view>

namespace dagor::bench {
namespace {

std::string rounded(double value) {
    if (std::abs(value) >= 1e6) {
        return fmt::format("{:.3g} million", value / 1e6);
    }
    return std::abs(value) >= 100 ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value);
}

void print(std::string_view what, double value, std::string_view unit, std::string_view verdict) {
    fmt::print("{:<62} {:>13} {:<16} {}\n", what, rounded(value), unit, verdict);
    std::fflush(stdout);
}

} // namespace

OneCore::OneCore() : cores_(host::os::usable_cores()) { host::os::pin_thread({cores_.front()}); }

OneCore::~OneCore() { host::os::pin_thread(cores_); }

double cpu_seconds() {
    rusage children{};
    getrusage(RUSAGE_CHILDREN, &children);
    return host::os::process_cpu_seconds() +
           static_cast<double>(children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
           static_cast<double>(children.ru_utime.tv_usec + children.ru_stime.tv_usec) * 1e-6;
}

void figure(std::string_view what, double value, std::string_view unit) {
    print(what, value, unit, "");
}

void at_least(std::string_view what, double value, std::string_view unit, double target) {
    print(what, value, unit,
          fmt::format("{} (at least {})", value >= target ? "met" : "MISSED", rounded(target)));
}

void at_most(std::string_view what, double value, std::string_view unit, double target) {
    print(what, value, unit,
          fmt::format("{} (at most {})", value <= target ? "met" : "MISSED", rounded(target)));
}

} // namespace dagor::bench
