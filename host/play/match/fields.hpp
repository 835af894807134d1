// The table of a match's conditions. Each row is a command's option, a rubric's key, a key in JSON,
// a stored setting and a part of the command that plays a game again.
#pragma once

#include "base/typed_value.hpp"
#include "match/conditions.hpp"

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace dagor::host {

/// Commands and rubrics take the fields by the group.
enum class FieldGroup : std::uint8_t { Time, Start, Seed, Resources, Sandbox, Match };

struct ConditionField {
    using Texts = std::vector<std::string>;
    template <class Part> using Reader = void (*)(Part&, const TypedValue&);

    std::string name;  ///< The option's. A rubric and JSON write `_` for each `-`.
    std::string value; ///< What the help calls its value. Empty for a flag.
    std::string help;
    FieldGroup group;
    /// It takes the smallest part that it needs, since limits are read before there is a game.
    std::variant<Reader<Conditions>, Reader<TimeControl>, Reader<Limits>> read;
    /// The texts that give this value again. A new row gives none for its default, and so agrees
    /// with the files that were stored before it.
    Texts (*write)(const Conditions&);
    std::string alias;
    bool repeats = false; ///< Each value adds to the others.

    std::string key() const;
};

/// In the order in which they are read.
std::span<const ConditionField> condition_fields();
std::vector<ConditionField> condition_fields(std::initializer_list<FieldGroup> groups);

/// The values that somebody gave for a field.
using GivenValues = std::function<std::vector<TypedValue>(const ConditionField&)>;

/// Reads the fields of just this part: Limits, a TimeControl, or the rest of Conditions.
template <class Part> void read_part(Part& part, const GivenValues& given) {
    for (const ConditionField& field : condition_fields()) {
        if (const auto* read = std::get_if<ConditionField::Reader<Part>>(&field.read)) {
            for (const TypedValue& value : given(field)) {
                (*read)(part, value);
            }
        }
    }
}

/// Reads every field. Throws a Refusal for a bad value.
void read_fields(Conditions& conditions, const GivenValues& given);

/// The fields that somebody has to give to get these conditions: all but those at their defaults.
std::vector<ConditionField> changed_fields(const Conditions& conditions);

} // namespace dagor::host
