// How moves, cells and positions get <<, < and std::hash, without a clash with a player's own.
//
// Release 1.0 had none of them, so a player may define any. Its own must still be the one chosen:
//
// - Each of our operators is a template that takes its operands through a conversion, so it ranks
//   below any other. It is a friend, so it hides no other from name lookup.
// - There is no <=>, which std::pair and std::vector would prefer to a player's <.
// - std::hash has a partial specialization, which gives way to a player's narrower one.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional> // Declares std::hash.
#include <string>
#include <type_traits>

namespace dagor::detail {

/// Specialized for each of those types, with `text(value)` and `hash(value)`.
template <class T> struct ValueTraits {};

/// A `T`, as the operand of an operator that ranks last.
template <class T> struct Operand {
    constexpr Operand(const T& operand) : value(operand) {}

    const T& value; // NOLINT(*-ref-data-members): it lives for one call
};

template <class List, class T>
concept ListOf = std::is_same_v<std::remove_cvref_t<decltype(*std::declval<List&>().begin())>, T>;

/// The text of a `T`, or of a list of them.
template <class T> struct Printed {
    Printed(const T& value) : text(ValueTraits<T>::text(value)) {}

    template <ListOf<T> List> Printed(const List& list) : text("[") {
        for (const T& value : list) {
            text.append(text.size() > 1 ? ", " : "").append(ValueTraits<T>::text(value));
        }
        text.push_back(']');
    }

    std::string text;
};

} // namespace dagor::detail
// NOLINTBEGIN(misc-include-cleaner): <functional> would slow every build
template <class T>
    requires requires { &dagor::detail::ValueTraits<T>::hash; }
struct std::hash<T> { // NOLINT(*-std-namespace-modification): it is for our types alone
    std::size_t operator()(const T& value) const {
        return static_cast<std::size_t>(dagor::detail::ValueTraits<T>::hash(value));
    }
};
// NOLINTEND(misc-include-cleaner)
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and operators

#define DAGOR_DETAIL_COMPARISON(Type, sign, result)                                                \
    template <class Same = Type>                                                                   \
    friend constexpr bool operator sign(::dagor::detail::Operand<Type> left_operand,               \
                                        ::dagor::detail::Operand<Type> right_operand) {            \
        const Same& left = left_operand.value;                                                     \
        const Same& right = right_operand.value;                                                   \
        return result;                                                                             \
    }

/// Goes inside the class. `is_less` is an expression of `left` and `right`.
#define DAGOR_DETAIL_OPERATORS(Type, is_less)                                                      \
    DAGOR_DETAIL_COMPARISON(Type, <, is_less)                                                      \
    DAGOR_DETAIL_COMPARISON(Type, >, right < left)                                                 \
    DAGOR_DETAIL_COMPARISON(Type, <=, !(right < left))                                             \
    DAGOR_DETAIL_COMPARISON(Type, >=, !(left < right))                                             \
    template <class Traits>                                                                        \
    friend std::basic_ostream<char, Traits>& operator<<(                                           \
        std::basic_ostream<char, Traits>& out, const ::dagor::detail::Printed<Type>& printed) {    \
        return out << printed.text;                                                                \
    }

// NOLINTEND(bugprone-macro-parentheses)
