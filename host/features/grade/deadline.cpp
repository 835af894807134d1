#include "deadline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <regex>
#include <string>

namespace dagor::host {

Moment read_moment(const TypedValue& value) {
    using namespace std::chrono;
    static const std::regex form(
        R"((\d{4})-(\d\d?)-(\d\d?)(?:[ T]+([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?)? *(?:(Z|UTC)|([+-])(0\d|1[0-4]):?([0-5]\d))?)");
    std::smatch part;
    const bool fits = std::regex_match(value.text, part, form);
    const auto number = [&](std::size_t place, int usual) {
        return fits && part[place].matched ? std::stoi(part[place]) : usual;
    };
    const year_month_day date{year(number(1, 0)), month(number(2, 0)), day(number(3, 0))};
    if (!date.ok()) {
        value.refuse(
            R"(it is a time such as "2026-03-01 23:59", perhaps with a zone such as -06:00)");
    }
    Moment moment{sys_days(date).time_since_epoch() + hours(number(4, 23)) +
                  minutes(number(5, 59)) + seconds(number(6, 59))};
    if (part[7].matched || part[8].matched) {
        moment.zone = (part[8] == "-" ? -1 : 1) * minutes(60 * number(9, 0) + number(10, 0));
    }
    return moment;
}

std::string format_moment(const Moment& moment) {
    using namespace std::chrono;
    const days whole_days = floor<days>(moment.on_the_wall);
    const year_month_day date{sys_days(whole_days)};
    const hh_mm_ss time(moment.on_the_wall - whole_days);
    const std::string text =
        fmt::format("{:04}-{:02}-{:02} {:02}:{:02}:{:02}", static_cast<int>(date.year()),
                    static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                    time.hours().count(), time.minutes().count(), time.seconds().count());
    const hh_mm_ss zone(moment.zone.value_or(minutes()));
    return !moment.zone ? text
                        : fmt::format("{} {}{:02}:{:02}", text, zone.is_negative() ? '-' : '+',
                                      zone.hours().count(), zone.minutes().count());
}

int days_late(const Moment& handed_in, const Moment& deadline) {
    std::chrono::seconds late = handed_in.on_the_wall - deadline.on_the_wall;
    if (handed_in.zone && deadline.zone) {
        late -= *handed_in.zone - *deadline.zone;
    }
    return std::max(0, static_cast<int>(std::chrono::ceil<std::chrono::days>(late).count()));
}

} // namespace dagor::host
