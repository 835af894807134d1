// Makes a player by lines ready to run, with the commands that the table has for its language.
#pragma once

#include "plugin/configured_game.hpp"
#include "submissions/compile.hpp"
#include "submissions/languages.hpp"

#include <memory>
#include <string>

namespace dagor::host {

/// Builds the files, which the store has in its folder for `hash`, unless that has been done.
/// `own` is as for a plugin. Throws Unfit, or a MachineError if the language is not installed.
std::shared_ptr<const PluginFile> prepare_program(const BuildRequest& request,
                                                  const Language& language, const std::string& hash,
                                                  const OwnFiles& own, const FileStore& store);

/// Throws a MachineError unless a program that is known to be good builds and starts. Call it
/// before a student is blamed for one that does not.
void require_working_language(const Language& language, const ConfiguredGame& game,
                              const Limits& limits, const FileStore& store);

} // namespace dagor::host
