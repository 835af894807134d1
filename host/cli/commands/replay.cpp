#include "base/json.hpp"
#include "commands.hpp"
#include "commentary.hpp"
#include "output_files.hpp"
#include "pages/replay_page.hpp"
#include "stored_games.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// Prints a file's only game with its boards, and each of several on one line.
class Printer {
public:
    explicit Printer(const Console& console) : console_(console) {}

    void add(const Replay& replay, std::uint64_t number) {
        if (++count_ == 1) {
            first_.emplace(replay, number);
            return;
        }
        if (count_ == 2) {
            print_line(first_->first, first_->second);
        }
        print_line(replay, number);
    }

    void finish() const {
        if (count_ == 1) {
            Commentary(first_->first.game, console_).retell(first_->first, first_->second);
            if (first_->first.error) {
                print_line(first_->first, first_->second);
            }
        }
    }

private:
    void print_line(const Replay& replay, std::uint64_t number) const {
        console_.print(replay.error ? Style::Bad : Style::Plain, "{}\n",
                       game_in_words(replay, number));
    }

    Console console_;
    std::uint64_t count_ = 0;
    std::optional<std::pair<Replay, std::uint64_t>> first_;
};

/// The file that an option names, which must not be the one that is read.
std::optional<fs::path> read_export(const Arguments& arguments, const std::string& option,
                                    OutputKind kind, const fs::path& source) {
    if (std::error_code error;
        fs::equivalent(source, path_of(arguments.text(option).value_or("")), error)) {
        throw Refusal(
            "the export would overwrite the file that it comes from; choose another name");
    }
    return read_output(arguments, option, kind);
}

/// The words by which `ask` finds one of the file's games.
std::vector<std::string> source_of(const Arguments& arguments, std::uint64_t number) {
    const std::string& file = arguments.operands()[0];
    std::vector<std::string> words{file.starts_with('-') ? "./" + file : file};
    for (const Option& option : game_options()) {
        for (const std::string& value : arguments.all(option.name)) {
            words.insert(words.end(), {fmt::format("--{}", option.name), value});
        }
    }
    words.insert(words.end(), {"--only", std::to_string(number)});
    return words;
}

void write_page(const ReplayPage& page, const fs::path& path) {
    const ReplayPage::Written written = page.write();
    write_file(path, written.html);
    if (written.left_out > 0) {
        warn(fmt::format(
            "the page has room for {}, losses first, and leaves out {}; --only N takes any",
            count_of(written.games, "game"), written.left_out));
    }
}

Exit run_replay(const Arguments& arguments, const Console& console) {
    const StoredGames stored(arguments);
    const std::optional<fs::path> export_path =
        read_export(arguments, "export", OutputKind::Notation, stored.path());
    const std::optional<fs::path> page_path =
        read_export(arguments, "html", OutputKind::Page, stored.path());

    const auto analyzed = arguments.whole("analyze", 0, ReplayPage::max_positions);
    if (analyzed && !page_path) {
        throw Refusal("--analyze marks mistakes on the page of --html FILE; add that");
    }
    if (arguments.has("player") && !page_path) {
        throw Refusal("--player says whom the page of --html FILE is about; add that");
    }

    Printer printer(console);
    std::optional<OutputFile> exported;
    ReplayPage page({.player = arguments.text("player"), .limits = {.games = analyzed}});
    std::uint64_t games = 0;
    std::uint64_t moves = 0;
    Json errors = Json::array();
    stored.each([&](const Replay& replay, std::uint64_t number) {
        ++games;
        moves += replay.moves.size();
        if (!replay.warning.empty()) {
            warn(fmt::format("game {}, {}", number, replay.warning));
        }
        if (replay.error) {
            errors.push_back({{"game", number},
                              {"move", replay.error->move},
                              {"message", replay.error->message}});
        } else if (export_path) {
            const std::string text = export_game(replay);
            (exported ? *exported : exported.emplace(*export_path)).write(text);
        }
        if (page_path) {
            page.add(replay, {.name = {.number = number},
                              .private_seats = PrivateSeats::Both,
                              .source = source_of(arguments, number)});
        }
        // A page is there to be looked at, so only what is wrong is printed beside it.
        if (!arguments.has("json") && (!page_path || replay.error)) {
            printer.add(replay, number);
        }
    });
    if (exported) {
        exported->flush();
    }
    if (page_path) {
        write_page(page, *page_path);
    }

    const std::uint64_t legal = games - errors.size();
    if (arguments.has("json")) {
        console.print_json(
            {{"games", games}, {"legal", legal}, {"moves", moves}, {"errors", errors}});
    } else {
        printer.finish();
        console.print(errors.empty() ? Style::Good : Style::Bad, "{} of {} legal, with {}.\n",
                      legal, count_of(games, "game"), count_of(moves, "move"));
        if (page_path) {
            console.print("Open {} in a browser.\n", text_of(*page_path));
        }
    }
    return errors.empty() ? Exit::Done : Exit::No;
}

} // namespace

Command replay_command() {
    return {
        .name = "replay",
        .summary = "Verify and print stored games: records, or a game's own format such as PDN",
        .usage = "FILE [OPTION]...",
        .min_operands = 1,
        .max_operands = 1,
        .options = options_of({
            StoredGames::options(),
            {{"export", "FILE", "Write the legal games in the game's own format", "pdn"},
             {"html", "FILE", "Write the games as one page, to step through in a browser"},
             {"analyze", "N", "Mark mistakes in N of the page's games, losses first"},
             {"player", "NAME", "Whose losses the page puts first; by default, the first player's"},
             json_option()},
        }),
        .examples = {"replay games.jsonl", "replay games.jsonl --only 17",
                     "replay games.jsonl --html games.html",
                     "replay tournament.pdn -o variant=russian",
                     "replay games.jsonl --pdn games.pdn"},
        .run = run_replay,
    };
}

} // namespace dagor::host
