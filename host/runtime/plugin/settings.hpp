// Matches what the user set against what a plugin declares: a game's options, a player's
// parameters.
#pragma once

#include "plugin/answer.hpp"

#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

struct Assignment {
    std::string name;
    std::string value;

    friend bool operator==(const Assignment&, const Assignment&) = default;
};

/// Of two with the same name, in any letter case, the later one counts.
using Assignments = std::vector<Assignment>;

/// Whether the text starts as `key=` does.
bool starts_with_key(std::string_view text);

/// Reads `key=value,key=value`. A comma that no `key=` follows is part of a value, as in `x=0,5`.
Assignments parse_assignments(std::string_view text);

/// `key=value,key=value`.
std::string format_assignments(const Assignments& assignments);

/// A dagor_parameter that owns its texts, with the value that it has.
struct Parameter {
    std::string name;
    std::string summary;
    std::uint16_t type = DAGOR_TEXT;
    std::uint16_t flags = 0;
    double min = 0;
    double max = 0;
    std::string choices;
    std::string preset; ///< The default, as a user would type it.
    std::string value;  ///< In the one spelling that records keep.
    double number = 0;

    /// The values that it takes, in words: "1 to 12", "edge|zones". Empty for a text.
    std::string domain() const;
};

Assignments values_of(const std::vector<Parameter>& parameters);

class Settings {
public:
    explicit Settings(Assignments given);
    Settings(const Settings&) = delete;
    Settings& operator=(const Settings&) = delete;
    ~Settings() = default;

    /// For the plugin. It may declare the same parameters again, and gets the same values.
    const dagor_settings* c_api() const { return &api_; }

    /// In the order of their declaration.
    std::vector<Parameter> parameters() const;

    /// Runs `call(settings, error)`, a plugin's function that declares its parameters. Throws a
    /// Refusal if a value does not fit, the plugin refuses, or a name is never declared, in that
    /// order. Gives any other failure's status and message. `noun` is "option" or "parameter".
    Answer apply(std::string_view noun,
                 const std::function<dagor_status(const dagor_settings*, dagor_text*)>& call);

private:
    void require_known(std::string_view noun) const;
    const Parameter& declare(const dagor_parameter& declaration);
    void restate(std::string_view name, const char* text);

    Assignments given_;
    std::deque<Parameter> declared_; // A deque, because the plugin holds pointers to the values.
    Assignments restated_;
    std::string misfit_;
    dagor_settings api_;
};

} // namespace dagor::host
