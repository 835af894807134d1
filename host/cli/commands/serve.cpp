#include "base/json.hpp"
#include "commands.hpp"
#include "os/terminal.hpp"
#include "serve/site.hpp"
#include "shared_options.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <utility>

namespace dagor::host {
namespace {

Lobby read_lobby(const Arguments& arguments) {
    const Catalog catalog = read_catalog(arguments);
    LobbyPlan plan{.options = read_game_settings(arguments),
                   .limits = read_limits(arguments),
                   .time = read_time(arguments)};
    if (arguments.has("game") || !plan.options.empty()) {
        plan.game = read_game_plugin(arguments, catalog);
    }
    for (const std::string& operand : arguments.operands()) {
        plan.players.push_back(parse_player_spec(operand));
    }
    if (!plan.players.empty()) {
        warn_of_confinement(arguments, plan.limits);
    }
    return {catalog, std::move(plan)};
}

Exit run_serve(const Arguments& arguments, const Console& console) {
    Site site(read_lobby(arguments));
    HttpServer server(static_cast<std::uint16_t>(arguments.whole("port", 0, 65535).value_or(0)));
    const std::string address =
        fmt::format("http://{}:{}/?token={}", server.address(), server.port(), site.token());
    const os::Interruptible until_stopped;
    if (arguments.has("json")) {
        console.print_json({{"url", address}, {"port", server.port()}, {"token", site.token()}});
    } else {
        console.print("Open this in a browser on this machine:\n\n");
        console.print(Style::Strong, "  {}\n", address);
        console.print("\nCtrl-C stops the server.\n");
    }
    console.flush();
    server.run([&](const HttpRequest& request) { return site.answer(request); }, os::interrupted);
    return Exit::Done;
}

} // namespace

Command serve_command() {
    return {
        .name = "serve",
        .summary = "Play against a player, or watch two, in a browser",
        .usage = "[PLAYER]... [OPTION]...",
        .max_operands = std::numeric_limits<std::size_t>::max(),
        .options = options_of({
            game_options(),
            {{"port", "N", "By default any that is free. Only this machine can reach it"},
             json_option()},
            field_options({FieldGroup::Time}),
            limit_options(),
        }),
        .examples = {"serve", "serve mybot.so rival.py minimax:depth=2",
                     "serve --game mtg -o deck1=mydeck.txt", "serve --game mygame.so --port 8000"},
        .run = run_serve,
    };
}

} // namespace dagor::host
