#include "plugin/configured_game.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// What is left of a typed move without the spaces and marks that people put in: "(1, 2)" is "12".
std::string bare(std::string_view text) {
    std::string rest = lower(text);
    std::erase_if(rest, [](char letter) {
        return std::string_view(" \t\r,()").find(letter) != std::string_view::npos;
    });
    return rest;
}

/// A text goes to the plugin as a C string, which would silently end at a zero byte.
void require_no_zero(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        throw Refusal("it holds a zero byte");
    }
}

} // namespace

ConfiguredGame::ConfiguredGame(GamePlugin plugin, const Assignments& options,
                               const std::string& position)
    : plugin_(std::move(plugin)), bytes_(std::make_shared<std::vector<std::uint64_t>>(
                                      plugin_.library.game()->game_size / 8 + 1)),
      rules_(configure(options, position)) {}

AnyGame ConfiguredGame::configure(const Assignments& options, const std::string& position) {
    const dagor_game_table& table = *plugin_.library.game();
    Assignments all = plugin_.implied;
    all.insert(all.end(), options.begin(), options.end());
    Settings settings(std::move(all));
    try {
        const Answer answer = settings.apply("option", [&](const auto* api, dagor_text* error) {
            return table.configure(bytes_->data(), api, position.c_str(), error);
        });
        if (!answer.ok()) {
            throw Refusal(answer.message);
        }
    } catch (const Refusal& refusal) {
        throw Refusal(fmt::format("{}{}: {}", table.name,
                                  position.empty() ? "" : " at position " + in_quotes(position),
                                  refusal.what()));
    }
    parameters_ = settings.parameters();
    return {table, bytes_->data()};
}

std::string ConfiguredGame::title() const {
    Assignments shown = options();
    std::erase_if(shown, [](const Assignment& option) { return option.value.empty(); });
    for (Assignment& option : shown) {
        option.value = option.value.size() > 24 ? "..." : option.value;
    }
    return name() + (shown.empty() ? "" : " (" + format_assignments(shown) + ")");
}

Assignments ConfiguredGame::options() const { return values_of(parameters_); }

std::vector<std::string> ConfiguredGame::metric_names() const {
    const dagor_metrics_ext* const extension = metrics();
    if (extension == nullptr) {
        return {};
    }
    return {extension->names, extension->names + extension->count};
}

AnyState ConfiguredGame::parse_position(const std::string& text) const {
    try {
        require_no_zero(text);
        return rules_.parse_state(text);
    } catch (const Refusal& refusal) {
        throw Refusal(
            fmt::format("{} is no position of {}: {}", in_quotes(text), name(), refusal.what()));
    }
}

Move ConfiguredGame::parse_move(const AnyState& state, const std::string& text) const {
    const auto moves = legal_moves(rules_, state);
    if (moves.empty()) {
        throw Refusal(in_quotes(text) + " comes after the end of the game");
    }
    const std::vector<std::string> texts = legal_texts(state);
    if (const auto same = std::ranges::find(texts, text); same != texts.end()) {
        return moves[same - texts.begin()];
    }
    if (const auto* parser = rules_.extension<dagor_move_parser_ext>(DAGOR_EXT_MOVE_PARSER)) {
        require_no_zero(text);
        Move move{0};
        detail::require_ok([&](dagor_text* error) {
            return parser->parse_move(rules_.bytes(), state.data(), text.c_str(), &move.value,
                                      error);
        });
        if (std::ranges::find(moves, move) != moves.end()) {
            return move;
        }
    } else if (const std::string typed = bare(text); std::ranges::count(texts, typed, bare) == 1) {
        return moves[std::ranges::find(texts, typed, bare) - texts.begin()];
    }
    throw Refusal(
        fmt::format("{} is not a legal move; those are {}", in_quotes(text), join(texts, " ")));
}

std::vector<std::string> ConfiguredGame::legal_texts(const AnyState& state) const {
    std::vector<std::string> texts;
    for (const Move move : legal_moves(rules_, state)) {
        texts.push_back(rules_.format_move(state, move));
    }
    return texts;
}

} // namespace dagor::host
