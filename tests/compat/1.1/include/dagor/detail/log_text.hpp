// Writes the parts of a line for Turn::log, also those of the usual types that have no <<.
#pragma once

#include <dagor/core.hpp>

#include <sstream>
#include <type_traits>

namespace dagor::detail {

template <class Part> void write_part(std::ostringstream& out, const Part& part) {
    if constexpr (requires { out << part; }) {
        out << part;
    } else if constexpr (std::is_enum_v<Part>) {
        out << static_cast<long long>(part);
    } else if constexpr (requires {
                             part.has_value();
                             *part;
                         }) {
        part.has_value() ? detail::write_part(out, *part) : detail::write_part(out, "none");
    } else if constexpr (requires {
                             part.first;
                             part.second;
                         }) {
        detail::write_part(out, '(');
        detail::write_part(out, part.first);
        detail::write_part(out, ", ");
        detail::write_part(out, part.second);
        detail::write_part(out, ')');
    } else if constexpr (requires { part.begin() != part.end(); }) {
        const char* separator = "";
        detail::write_part(out, '[');
        for (const auto& item : part) {
            detail::write_part(out, separator);
            detail::write_part(out, item);
            separator = ", ";
        }
        detail::write_part(out, ']');
    } else {
        static_assert(sizeof(Part) == 0, "turn.log cannot print a value of this type. Log its "
                                         "members one by one, or write an operator<< for it.");
    }
}

} // namespace dagor::detail
