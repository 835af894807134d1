// Up to 4.0, Moodle gives each member of a group a copy of its files, under the name GROUP-MEMBER.
#pragma once

#include "submissions/survey.hpp"

#include <vector>

namespace dagor::host {

/// Makes one hand-in of each group's copies, if the download is of that kind.
void join_moodle_groups(std::vector<HandIn>& hand_ins);

} // namespace dagor::host
