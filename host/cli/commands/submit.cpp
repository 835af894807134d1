#include "base/json.hpp"
#include "commands.hpp"
#include "shared_options.hpp"
#include "web/client.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstddef>
#include <limits>
#include <string>
#include <thread>
#include <utility>

namespace dagor::host {
namespace {

bool is_waiting(const Json& version) {
    return version.at("status") == "queued" || version.at("status") == "checking";
}

std::string progress_of(const Json& version) {
    if (version.value("held_up", false)) {
        return "The queue is paused, and staff have been told. Your upload is safe.";
    }
    return version.value("place", Json()).is_null()
               ? "It is being built and checked."
               : fmt::format("It is number {} in the queue.", format_json(version.at("place")));
}

const char* verdict_in_words(const Json& version) {
    const bool has_penalty = version.at("days_late") > 0;
    if (version.at("status") == "failed") {
        return "It cannot play. Your last good version, if any, still counts.";
    }
    if (version.at("counts")) {
        return has_penalty ? "It plays, and it counts. It is late, so it loses points."
                           : "It plays, and it is the version that counts.";
    }
    if (version.at("late")) {
        return "It plays, but it does not count: it came after your deadline.";
    }
    return has_penalty ? "It plays, but it would lose points for being late. It counts only if you "
                         "choose it on your team's page."
                       : "It plays, but it does not count: another version does. Choose on your "
                         "team's page.";
}

void print_verdict(const Json& version, const Console& console) {
    for (const char* kind : {"problems", "remarks"}) {
        for (const Json& one : version.at(kind)) {
            console.print("\n{}", indented(one.at("message").get<std::string>(), "  "));
        }
    }
    const bool is_good = version.at("counts") && version.at("days_late") == 0;
    console.print(is_good ? Style::Good : Style::Bad, "\n{}\n", verdict_in_words(version));
}

/// The arena's answer has further keys, which are for its page and may change.
Json promised_keys_of(const Json& version) {
    Json promised = Json::object();
    for (const char* key : {"id", "number", "status", "problems", "remarks", "counts", "late",
                            "days_late", "place", "held_up"}) {
        if (version.contains(key)) {
            promised[key] = version.at(key);
        }
    }
    return promised;
}

Exit run_submit(const Arguments& arguments, const Console& console) {
    const auto& operands = arguments.operands();
    const ArenaClient client(parse_link(operands[0]));
    const Files files = files_to_submit({operands.begin() + 1, operands.end()});
    const bool as_json = arguments.has("json");
    Json version = client.upload(files);
    if (!as_json) {
        console.print("The arena has received {}, as version {}.\n", count_of(files.size(), "file"),
                      format_json(version.at("number")));
    }
    for (std::string said; is_waiting(version) && !arguments.has("no-wait");) {
        if (const std::string now = progress_of(version);
            std::exchange(said, now) != now && !as_json) {
            console.print("{}\n", now);
            console.flush();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        try {
            version = client.get("api/submissions/" + format_json(version.at("id")));
        } catch (const Refusal& refusal) {
            throw Refusal(fmt::format("{}. Your upload is kept, and your team's page will show "
                                      "its verdict",
                                      refusal.what()));
        }
    }
    if (as_json) {
        console.print_json(promised_keys_of(version));
    } else if (!is_waiting(version)) {
        print_verdict(version, console);
    }
    return version.at("status") == "failed" ? Exit::No : Exit::Done;
}

} // namespace

Command submit_command() {
    return {
        .name = "submit",
        .summary = "Send a player to your class's arena, and wait for its verdict",
        .usage = "LINK FILE|DIR... [OPTION]...",
        .min_operands = 2,
        .max_operands = std::numeric_limits<std::size_t>::max(),
        .options = {{"no-wait", "", "Upload the player, and do not wait for the verdict"},
                    json_option()},
        .examples = {"submit \"$LINK\" mybot.cpp", "submit \"$LINK\" mybot/"},
        .run = run_submit,
    };
}

} // namespace dagor::host
