// Groups of options that several commands take, each with the function that reads it.
#pragma once

#include "command.hpp"
#include "match/fields.hpp"
#include "players/entrant.hpp"

#include <initializer_list>
#include <vector>

namespace dagor::host {

Option json_option();

/// --game, -o, --size and --plugin-dir.
std::vector<Option> game_options();
Catalog read_catalog(const Arguments& arguments);
GamePlugin read_game_plugin(const Arguments& arguments, const Catalog& catalog);
Assignments read_game_settings(const Arguments& arguments);
/// It takes --position into account, where the command has that.
ConfiguredGame read_game(const Arguments& arguments, const Catalog& catalog);
/// The same, for a command whose one operand may stand in for --game.
ConfiguredGame read_game_operand(const Arguments& arguments);

/// --position, --moves and --seed, for a command that looks at one position.
std::vector<Option> position_options();
AnyState read_position(const Arguments& arguments, const ConfiguredGame& game);

/// The options for these groups of a match's conditions, and the values that were given for them.
std::vector<Option> field_options(std::initializer_list<FieldGroup> groups);
GivenValues given_in(const Arguments& arguments, std::initializer_list<FieldGroup> groups);

/// --memory, --load-time, --python-packages, --allow-read and --no-confine.
std::vector<Option> limit_options();
Limits read_limits(const Arguments& arguments);

/// Warns if this machine lacks a protection that was not turned off on purpose.
void warn_of_confinement(const Arguments& arguments, const Limits& limits);

/// For a command that runs strangers' code by the folder. It throws a Refusal if any protection is
/// off, unless --allow-unconfined is given, and then it warns.
Option allow_unconfined_option();
void require_confinement(const Arguments& arguments, const Limits& limits);

/// With a clock, a move has no limit of its own unless one is given.
TimeControl read_time(const Arguments& arguments);

/// The clocks, the move limit, the starts and the seed. It reads limit_options() too.
std::vector<Option> condition_options();
Conditions read_conditions(const Arguments& arguments, ConfiguredGame game);

Option jobs_option();
unsigned read_jobs(const Arguments& arguments);

} // namespace dagor::host
