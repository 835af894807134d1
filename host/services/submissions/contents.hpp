// Reads a hand-in, and picks out the files that make its player.
#pragma once

#include "base/file_store.hpp"
#include "submissions/survey.hpp"
#include "worker/limits.hpp"

#include <cstddef>
#include <stdexcept>
#include <string>

namespace dagor::host {

/// Something is wrong with one submission. A Refusal, by contrast, ends the whole run.
class Unfit : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Contents {
    enum class Form { Plugin, Compiled, Python };

    static constexpr std::size_t most_files = 2000;
    static constexpr std::size_t most_bytes = 256 * mebibyte;

    Form form = Form::Plugin;
    Files files;
    /// The one among `files` that holds the player. Empty where it takes them all to tell.
    std::string main;

    /// For a plugin, the SHA-256 of its bytes. For source, one that covers the names too.
    std::string hash() const;
};

/// It follows no symbolic link, and opens a zip file under `limits`. Throws Unfit.
Contents read_contents(const HandIn& hand_in, const FileStore& store, const Limits& limits);

} // namespace dagor::host
