// What the checks of a player's class and of a game's share: how to find a member by its name
// alone, and how to warn.
//
// g++ says nothing about a line of an installed header, even in a macro. So a warning is a
// deprecated conversion function: its name ends in a word from the author's own file, and that is
// where g++ warns.
#pragma once

#include <type_traits>

namespace dagor::detail {

/// A virtual destructor may be final, which nothing can test for.
template <class Class>
concept Derivable =
    std::is_class_v<Class> && !std::is_final_v<Class> && !std::has_virtual_destructor_v<Class>;

template <class Names, Derivable Class> struct WithMemberNames : Names, Class {};

} // namespace dagor::detail

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
/// Whether a class has a member of some name, other than a public data member. It may be private or
/// overloaded: the name is then ambiguous in a class that also derives from `Names`, which has it.
#define DAGOR_DETAIL_HAS(Class, Names, name)                                                       \
    (!requires { requires std::is_member_object_pointer_v<decltype(&Class::name)>; } &&            \
     (requires { &Class::name; } ||                                                                \
      (Derivable<Class> && !requires { &WithMemberNames<Names, Class>::name; })))
// NOLINTEND(bugprone-macro-parentheses)

// Between these two, warnings stay warnings under -Werror.
#ifdef __GNUC__
#define DAGOR_DETAIL_BEGIN_WARNINGS                                                                \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic warning \"-Wdeprecated-declarations\"")
#define DAGOR_DETAIL_END_WARNINGS _Pragma("GCC diagnostic pop")
#else
#define DAGOR_DETAIL_BEGIN_WARNINGS
#define DAGOR_DETAIL_END_WARNINGS
#endif
