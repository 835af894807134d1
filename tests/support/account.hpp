// Runs the host as this user, or as an ordinary one, who may be unable to read the build tree.
#pragma once

#include "tests/support/program.hpp"

#include <string>
#include <vector>

namespace dagor::test {

class Account {
public:
    /// With `ordinary`, root is given up. It has a folder that anyone may write in, with a copy of
    /// the host, and of gato, orugas, random and the languages, if need be.
    explicit Account(bool ordinary);

    const TempFolder& folder() const { return folder_; }

    /// Copies a fixture into the folder, and gives its path. `planted` is written over the first
    /// place in the file that starts as it does, up to its colon.
    std::string plugin(const std::string& name, const std::string& planted = "") const;

    /// It starts in the folder, and keeps its builds there.
    Launch launch() const;
    Words command(const Words& arguments) const { return Words{host_} + arguments; }
    Run run(const Words& arguments) const { return Program(command(arguments), launch()).wait(); }

    /// Plays Orugas with `player` first and `random` second.
    Run play(const std::string& player, const Words& options = {}) const {
        return run(Words{"--game", "orugas", "--p1", player, "--p2", "random"} + options);
    }

private:
    TempFolder folder_;
    bool gives_up_root_;
    std::string host_;
};

/// The ids of a process's children.
std::vector<int> children_of(int process);

/// The id of a process below this one with this name, or 0.
int descendant_named(int process, const std::string& name);

/// Whether a process has ended, waited for or not.
bool has_ended(int process);

} // namespace dagor::test
