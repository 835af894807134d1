// Runs dagor-host, and other programs, as a user would.
#pragma once

#include "tests/support/data.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace dagor::test {

using Words = std::vector<std::string>;

struct Run {
    int status = 0; ///< The exit status, or 128 plus the signal that ended it.
    std::string out;
    std::string err;
    std::size_t peak_memory = 0; ///< Bytes.

    /// The standard output, which must be one JSON value. It throws, quoting `err`, if it is not.
    nlohmann::json json() const;
};

struct Launch {
    std::string input;  ///< For its standard input.
    std::string folder; ///< Where it starts. Empty for here.
    Words environment;  ///< "NAME=value", added to ours.
    /// Runs in the child, just before the program does.
    std::function<void()> prepare;
    /// Root then becomes the user `nobody`. Any other user stays who they are.
    bool as_ordinary_user = false;
};

/// A program that is running. It is killed with this object.
class Program {
public:
    explicit Program(const Words& command, const Launch& launch = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    int id() const { return id_; }
    void signal(int number) const;
    Run wait();

private:
    TempFolder streams_;
    int id_ = 0;
};

/// The path of dagor-host in this build.
std::string host_path();

/// The path of a plugin that is built from tests/fixtures/NAME.cpp.
std::string fixture(const std::string& name);

Words operator+(Words left, const Words& right);

/// Runs dagor-host with these arguments, and waits for it.
Run run_host(const Words& arguments, const Launch& launch = {});

/// Runs a command line with `sh -e`, and waits for it.
Run run_shell(const std::string& commands, const Launch& launch = {});

/// Waits, for up to a minute, until `holds` does. False if it never did.
bool eventually(const std::function<bool()>& holds);

} // namespace dagor::test
