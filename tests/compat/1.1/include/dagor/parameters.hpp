// Declares a player's parameters, or a game's options, and reads their values in the same call.
#pragma once

#include <dagor/core.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

namespace dagor {

template <class Number> struct Range {
    Number min;
    Number max;
};

/// Each function declares one parameter, and gives the value that the user set or else `preset`:
///
///     explicit MyBot(dagor::Parameters& parameters)
///         : depth(parameters.integer("depth", 4, {1, 12}, "moves to look ahead")) {}
///
/// The host checks the type and the range. Use it only in the call that it is passed to.
class Parameters {
public:
    explicit Parameters(const dagor_settings& settings) : settings_(&settings) {}

    int integer(const char* name, int preset, Range<int> range, const char* summary = "") {
        const Range<double> bounds{static_cast<double>(range.min), static_cast<double>(range.max)};
        return static_cast<int>(number(DAGOR_INTEGER, 0, name, preset, bounds, summary));
    }

    double real(const char* name, double preset, Range<double> range, const char* summary = "") {
        return number(DAGOR_REAL, 0, name, preset, range, summary);
    }

    bool boolean(const char* name, bool preset, const char* summary = "") {
        return number(DAGOR_BOOLEAN, 0, name, preset ? 1 : 0, {0, 1}, summary) != 0;
    }

    /// A whole number that bounds work, such as a depth or a count of nodes. It is never tuned.
    std::int64_t budget(const char* name, std::int64_t preset, Range<std::int64_t> range,
                        const char* summary = "") {
        const Range<double> bounds{static_cast<double>(range.min), static_cast<double>(range.max)};
        return static_cast<std::int64_t>(number(DAGOR_INTEGER, DAGOR_PARAMETER_BUDGET, name,
                                                static_cast<double>(preset), bounds, summary));
    }

    /// A time that bounds work. It is never tuned.
    double seconds(const char* name, double preset, Range<double> range, const char* summary = "") {
        return number(DAGOR_REAL, DAGOR_PARAMETER_BUDGET, name, preset, range, summary);
    }

    /// One of `choices`, which are parted by spaces. Gives its place among them, from 0.
    std::size_t choice(const char* name, const char* preset, const char* choices,
                       const char* summary = "") {
        return static_cast<std::size_t>(word(DAGOR_CHOICE, name, preset, choices, summary).number);
    }

    std::string text(const char* name, const char* preset, const char* summary = "") {
        return word(DAGOR_TEXT, name, preset, "", summary).text;
    }

    /// Sets the text that records keep for a parameter: what a file held, in place of its name.
    void restate(const char* name, const std::string& text) {
        settings_->restate(settings_->context, name, text.c_str());
    }

private:
    double number(std::uint16_t type, std::uint16_t flags, const char* name, double preset,
                  Range<double> range, const char* summary) {
        const dagor_parameter parameter{sizeof parameter, type,      flags,     name, summary,
                                        preset,           range.min, range.max, "",   ""};
        return settings_->declare(settings_->context, &parameter).number;
    }

    dagor_value word(std::uint16_t type, const char* name, const char* preset, const char* choices,
                     const char* summary) {
        const dagor_parameter parameter{sizeof parameter, type,   0, name, summary, 0, 0, 0,
                                        preset,           choices};
        return settings_->declare(settings_->context, &parameter);
    }

    const dagor_settings* settings_;
};

} // namespace dagor
