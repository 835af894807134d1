// What users type on a command line, and the small files that they name there: parameters and
// openings.
#include "base/text.hpp"
#include "base/typed_value.hpp"
#include "catalog/catalog.hpp"
#include "course/links.hpp"
#include "grade/deadline.hpp"
#include "match/openings.hpp"
#include "players/player_spec.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace {

using namespace dagor;
using namespace dagor::host;

void read_as_moment(const std::string& text) {
    const Moment moment = read_moment({"deadline", text});
    const Moment again = read_moment({"deadline", format_moment(moment)});
    require(again.on_the_wall == moment.on_the_wall && again.zone == moment.zone,
            "a time reads back the same");
}

} // namespace

void fuzz(std::string_view bytes) {
    static const ConfiguredGame checkers(load_game(Catalog().resolve(PluginKind::Game, "checkers")),
                                         {});
    const std::string text(bytes);
    parse_seconds(text);
    parse_whole(text);
    if (const std::optional<double> number = parse_number(text)) {
        require(parse_number(format_number(*number)) == number, "a number reads back the same");
    }
    test::attempt([&] { read_as_moment(text); });
    test::attempt([&] { parse_link(text); });
    if (text.find('@') == text.npos) { // It would name one of this machine's files.
        test::attempt([&] { parse_player_spec(text); });
    }
    const fs::path file = test::saved_as("typed.txt", bytes);
    test::attempt([&] { read_parameter_file(file); });
    read_openings(file, checkers, std::nullopt);
}
