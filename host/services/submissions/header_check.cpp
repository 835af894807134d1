#include "submissions/header_check.hpp"

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "submissions/compile.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

constexpr std::string_view mark = "They differ in ";

/// It follows an #include of the header, and definitions of `DagorTyped` and `dagor_mark`.
constexpr std::string_view comparer = R"(
#include <dagor/player.hpp>
#include <algorithm>
#include <cstring>

struct DagorComparer {
    explicit DagorComparer(dagor::Setup<dagor::AnyGame>& setup) {
        const dagor::AnyGame& plugin = setup.game();
        if (!plugin.is<DagorTyped>()) {
            throw dagor::Refusal(dagor_mark + "the size of the game or of its State");
        }
        const DagorTyped& typed = *static_cast<const DagorTyped*>(plugin.bytes());
        dagor::Random random(1);
        dagor::AnyState state = plugin.start(0);
        for (int step = 1; step <= 5000; ++step) {
            const auto own = *static_cast<const DagorTyped::State*>(state.data());
            const auto require = [&](bool same, const char* what) {
                if (!same) {
                    throw dagor::Refusal(dagor_mark + what + " of " + plugin.format_state(state));
                }
            };
            const auto moves = dagor::legal_moves(plugin, state);
            const auto own_moves = dagor::legal_moves(typed, own);
            require(std::is_permutation(moves.begin(), moves.end(), own_moves.begin(), own_moves.end()),
                    "the legal moves");
            require(plugin.outcome(state) == typed.outcome(own), "the outcome");
            if (moves.empty()) {
                state = plugin.start(step);
                continue;
            }
            const dagor::Move move = random.pick(moves);
            const dagor::AnyState next = dagor::after(plugin, state, move);
            const auto own_next = dagor::after(typed, own, move);
            require(std::memcmp(next.data(), &own_next, sizeof own_next) == 0, "a move");
            state = next;
        }
    }

    dagor::Move choose(dagor::Turn<dagor::AnyGame>& turn) { return turn.moves()[0]; }
};

DAGOR_PLAYER(DagorComparer, dagor::AnyGame)
)";

} // namespace

void require_same_rules(const ConfiguredGame& game, const GameHeader& header,
                        const PlayerRules& rules, const Admission& admission,
                        const FileStore& store, const std::string& plugin_name) {
    const std::string source =
        fmt::format("#include <{}>\n#include <string>\nusing DagorTyped = {};\n"
                    "static const std::string dagor_mark = \"{}\";{}",
                    header.name, header.class_name, mark, comparer);
    const CatalogEntry entry{.name = "comparer",
                             .path = store.folder_for(sha256(source)) / plugin_name};
    std::string answer;
    try {
        if (!is_there(entry.path)) {
            const Files files{{"comparer.cpp", source}};
            store.keep(entry.path,
                       compile({files, "comparer.cpp", rules, admission.limits.protections}, store)
                           .plugin);
        }
        const Entrant entrant = admit(entry, {}, game, admission);
        answer = entrant.broken ? entrant.broken->what() : "";
    } catch (const Unfit&) {
        return; // The class that has the layout need not have all of the rules.
    } catch (const Refusal& refusal) {
        answer = refusal.what();
    }
    if (const std::size_t at = answer.find(mark); at != std::string::npos) {
        throw StaffError(fmt::format(
            "the header {} does not have the same rules as the game's plugin. {}. Use the header "
            "that the plugin was built from, and raise the number in its `layout` whenever the "
            "rules change",
            in_quotes(text_of(header.folder / path_of(header.name)), 400),
            split(std::string_view(answer).substr(at), '\n').front()));
    }
}

} // namespace dagor::host
