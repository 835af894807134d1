// One game that was played, as texts: what a game's file format reads and writes.
#pragma once

#include <dagor/core.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace dagor {

/// dagor_transcript in abi/notation.h says what each member holds.
struct Transcript {
    Outcome outcome = Outcome::Ongoing;
    std::string options;
    std::string start;
    std::array<std::string, 2> names;
    std::string reason;
    std::vector<std::string> moves;
    std::string error;
    std::string annotations{};
    std::string warning{};

    static Transcript from_c(const dagor_transcript& raw) {
        const bool is_1_0 = raw.size <= offsetof(dagor_transcript, annotations);
        return {static_cast<Outcome>(raw.outcome),
                raw.options,
                raw.start,
                {raw.names[0], raw.names[1]},
                raw.reason,
                {raw.moves, raw.moves + raw.move_count},
                raw.error,
                is_1_0 || raw.annotations == nullptr ? "" : raw.annotations,
                is_1_0 || raw.warning == nullptr ? "" : raw.warning};
    }

    /// Calls `use` with a dagor_transcript that points into this one.
    template <class Use> void as_c(Use&& use) const {
        std::vector<const char*> texts;
        texts.reserve(moves.size());
        for (const std::string& move : moves) {
            texts.push_back(move.c_str());
        }
        use(dagor_transcript{sizeof(dagor_transcript),
                             static_cast<dagor_outcome>(outcome),
                             options.c_str(),
                             start.c_str(),
                             {names[0].c_str(), names[1].c_str()},
                             reason.c_str(),
                             texts.data(),
                             static_cast<std::uint32_t>(texts.size()),
                             error.c_str(),
                             annotations.c_str(),
                             warning.c_str()});
    }
};

} // namespace dagor
