// Carries moves and errors between C++ and the C ABI.
#pragma once

#include <dagor/core.hpp>
#include <dagor/detail/c_text.hpp>

#include <array>
#include <cstring>
#include <exception>
#include <new>
#include <string>
#include <string_view>

namespace dagor::detail {

/// Runs `work`, and turns whatever it throws into a status and a message.
template <class Work> dagor_status guard(dagor_text* error, Work&& work) noexcept {
    try {
        work();
        return DAGOR_OK;
    } catch (const Refusal& refusal) {
        write_text(error, refusal.what());
        return DAGOR_REFUSED;
    } catch (const std::bad_alloc& exception) {
        write_text(error, exception.what());
        return DAGOR_OUT_OF_MEMORY;
    } catch (const std::exception& exception) {
        write_text(error, exception.what());
    } catch (const char* text) {
        write_text(error, text != nullptr ? text : "");
    } catch (const std::string& text) {
        write_text(error, text);
    } catch (...) {
        write_text(error, "an exception that is not a std::exception");
    }
    return DAGOR_FAILED;
}

/// The other way round: runs `call` once, and throws its message as a Refusal if it fails.
template <class Call> void require_ok(Call&& call) {
    std::string message(4096, '\0');
    dagor_text error{message.data(), message.size(), 0};
    if (call(&error) != DAGOR_OK) {
        throw Refusal(message.substr(0, error.size));
    }
}

inline Move* as_moves(dagor_move* moves) { return reinterpret_cast<Move*>(moves); }
inline const Move* as_moves(const dagor_move* moves) {
    return reinterpret_cast<const Move*>(moves);
}
inline dagor_move* as_numbers(Move* moves) { return reinterpret_cast<dagor_move*>(moves); }
inline const dagor_move* as_numbers(const Move* moves) {
    return reinterpret_cast<const dagor_move*>(moves);
}

} // namespace dagor::detail
