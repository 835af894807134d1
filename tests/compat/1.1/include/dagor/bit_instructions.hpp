// Lets code that counts bits, or loops over arrays, use the processor's instructions for that, in a
// binary that must also run on an x86-64 that has none.
#pragma once

namespace dagor {

#if defined(__GNUC__) && defined(__x86_64__) && !defined(__APPLE__) && !defined(__BMI2__)

/// `work`, and all that it calls, compiled a second time.
template <class Work>
[[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]] auto compiled_for_bmi2(const Work& work) {
    return work();
}

/// Gives `work()`, by the fastest code that this processor can run.
template <class Work> auto with_bit_instructions(const Work& work) {
    const bool has_them = __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
                          __builtin_cpu_supports("bmi2");
    return has_them ? compiled_for_bmi2(work) : work();
}

#else

template <class Work> auto with_bit_instructions(const Work& work) { return work(); }

#endif

// Not on Windows, where g++ does not align the stack for these instructions (GCC bug 54412).
#if defined(__GNUC__) && defined(__x86_64__) && defined(__linux__) && !defined(__AVX2__)

namespace detail {

template <class Work>
[[gnu::target("popcnt,bmi,bmi2,avx2"), gnu::flatten]] auto compiled_for_avx2(const Work& work) {
    return work();
}

} // namespace detail

/// As with_bit_instructions, and the compiler may also turn loops into AVX2.
template <class Work> auto with_vector_instructions(const Work& work) {
    const bool has_them = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    return has_them ? detail::compiled_for_avx2(work) : work();
}

#else

template <class Work> auto with_vector_instructions(const Work& work) {
    return with_bit_instructions(work);
}

#endif

} // namespace dagor
