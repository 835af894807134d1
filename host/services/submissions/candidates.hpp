// The files in a hand-in that may be its player.
#pragma once

#include "plugin/settings.hpp"
#include "submissions/gather.hpp"
#include "submissions/languages.hpp"

#include <cstdint>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace dagor::host {

/// Something is wrong with one submission. A Refusal, by contrast, ends the whole run.
class Unfit : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What a course asks of its players.
struct PlayerRules {
    /// Chooses among several, by a file's or a class's name: `equipo*.py`.
    std::string pattern;
    /// Some of language_names(). Empty for all.
    std::vector<std::string> languages;
    std::vector<std::string> compiler_flags;
    std::vector<std::string> header_folders; ///< Absolute.
    std::set<std::string> handed_out;        ///< The fingerprints of what the class was given.
};

std::vector<std::string> language_names();

/// The flags and the headers, as settings of a player on a command line.
Assignments build_settings(const PlayerRules& rules);

/// Whether the whole name fits a pattern with `*` and `?`, in any letter case.
bool matches_pattern(const std::string& name, const std::string& pattern);

struct Candidate {
    enum class Form : std::uint8_t { Compiled, Python, Program, Plugin };

    Form form = Form::Plugin;
    std::string file;
    /// It does not look like a player, and is tried only if none that does can play.
    bool is_long_shot = false;
    std::vector<std::string> classes;   ///< In Python: those that may be the player.
    const Language* language = nullptr; ///< For a Program, which plays by lines.

    /// Whether its path, its file's name or one of its classes fits the pattern.
    bool matches(const std::string& pattern) const;
    /// Itself, with the code and the data that go with it.
    Files files_among(const Files& all) const;
};

/// Whether a file is as it was handed out, and so is each other one that it names.
bool is_handed_out(const std::string& file, const Files& files, const PlayerRules& rules);

/// The likeliest first. One in a language that is not allowed is noted as passed over, and so is
/// an unchanged starter beside the student's own player. Throws Unfit if there is none.
std::vector<Candidate> candidates_in(Gathered& gathered, const PlayerRules& rules);

/// For a plugin alone, the SHA-256 of its bytes. For anything else, one that covers the names too.
std::string hash_of(const Candidate& candidate, const Files& files);

} // namespace dagor::host
