// People's names, as different systems write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

/// The words of a name or a title, without case, accents or punctuation.
std::vector<std::string> plain_words(std::string_view text);

/// The same words, run together. Two spellings of one title have the same key.
std::string folded(std::string_view text);

/// Whether a title, folded, is among these words.
bool is_one_of(std::string_view title, std::string_view folded_titles);

/// The same for "Los Linces" and "loslinces", and not for "1-11" and "11-1".
std::string team_key(std::string_view name);

/// Whether two texts are one name: "López, Ana", "Ana Lopez", or as Canvas has it, "lopezana".
/// Numbers, as in a team's name, have to be the same and in the same order.
bool is_same_person(std::string_view left, std::string_view right);

/// One plain file's name on any platform. A name that had to change gets a hash too, so that two
/// names never share a file.
std::string file_name_for(std::string_view name);

} // namespace dagor::host
