// A PDN file, read and played out as `replay` would.
#include "tests/fuzz/fuzz.hpp"

#include <dagor/transcript.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace {

using namespace dagor;

void play_out(const AnyGame& rules, const Transcript& transcript) {
    const auto* parser = rules.extension<dagor_move_parser_ext>(DAGOR_EXT_MOVE_PARSER);
    AnyState state =
        transcript.start.empty() ? rules.start(0) : rules.parse_state(transcript.start);
    for (const std::string& text : transcript.moves) {
        Move move{0};
        detail::require_ok([&](dagor_text* error) {
            return parser->parse_move(rules.bytes(), state.data(), text.c_str(), &move.value,
                                      error);
        });
        host::require(std::ranges::count(legal_moves(rules, state), move) == 1,
                      "a parsed move is legal");
        rules.apply(state, move);
    }
}

} // namespace

void fuzz(std::string_view bytes) {
    static const host::GuardedGame english(test::game_named("checkers"), {});
    const auto* exchange = english.rules().extension<dagor_exchange_ext>(DAGOR_EXT_EXCHANGE);
    std::vector<Transcript> transcripts;
    const auto keep = [](void* list, const dagor_transcript* transcript) {
        static_cast<std::vector<Transcript>*>(list)->push_back(Transcript::from_c(*transcript));
    };
    detail::require_ok([&](dagor_text* error) {
        return exchange->read_games(english.rules().bytes(), bytes.data(), bytes.size(), keep,
                                    &transcripts, error);
    });
    for (const Transcript& transcript : transcripts) {
        const host::GuardedGame game(english.rules().table(),
                                     host::parse_assignments(transcript.options));
        play_out(game.rules(), transcript);
    }
}
