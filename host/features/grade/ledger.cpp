#include "ledger.hpp"

#include "base/hash.hpp"
#include "base/json.hpp"
#include "match/reproduce.hpp"

#include <array>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>

namespace dagor::host {
namespace {

/// Changes with the form of an entry, or with its meaning.
constexpr int format = 1;

Json json_of(const TestResult& result) {
    Json json{{"games", {result.wins, result.draws, result.losses}},
              {"faults", Json::object()},
              {"opponent_faults", result.opponent_faults},
              {"slowest_move", result.slowest_move},
              {"first_losses", Json::array()}};
    if (result.interval) {
        json["interval"] = {result.interval->low, result.interval->high};
    }
    if (result.accuracy) {
        json["luck_free"] = accuracy_json(result.accuracy->players[0]);
        json["perfect_score"] = result.accuracy->perfect_score.value();
        json["unjudged"] = result.accuracy->unjudged;
    }
    for (const auto& [reason, count] : result.faults) {
        json["faults"][std::string(name_of(reason))] = count;
    }
    for (const Record& record : result.first_losses) {
        json["first_losses"].push_back(format_record(record));
    }
    return json;
}

TestResult result_of(const Json& json) {
    const Json& games = json.at("games");
    TestResult result{.wins = games.at(0),
                      .draws = games.at(1),
                      .losses = games.at(2),
                      .opponent_faults = json.at("opponent_faults"),
                      .slowest_move = json.at("slowest_move")};
    if (json.contains("interval")) {
        result.interval = {json["interval"].at(0), json["interval"].at(1)};
    }
    if (json.contains("luck_free")) {
        result.accuracy = {{accuracy_from(json["luck_free"]), {}},
                           json.at("unjudged"),
                           json.at("perfect_score").get<double>()};
    }
    for (const auto& [name, count] : json.at("faults").items()) {
        result.faults[reason_named(name).value()] = count;
    }
    for (const Json& line : json.at("first_losses")) {
        result.first_losses.push_back(parse_record(line.get<std::string>()));
    }
    return result;
}

} // namespace

std::string Ledger::key_for(const Conditions& conditions, Pairing pairing, std::uint64_t games) {
    // The command for the last game spells out every condition. Hashes take the place of its paths,
    // so that the folder can be moved.
    std::array<Entrant, 2> players{*pairing[0], *pairing[1]};
    for (Entrant& player : players) {
        player.target = player.name + " " + player.file->hash;
    }
    return sha256(std::to_string(format) + conditions.game.plugin().file->hash +
                  command_for_game(conditions, {&players[0], &players[1]}, games - 1, "match"));
}

template <class Read> auto Ledger::find(const std::string& key, Read&& read) const {
    std::optional<decltype(read(Json()))> found;
    try {
        if (!afresh_ && is_there(file_for(key))) {
            found = read(parse_json(read_file(file_for(key), 256 * mebibyte)));
        }
    } catch (const std::exception&) {
        found.reset();
    }
    return found;
}

std::uint64_t Ledger::seed() const {
    const std::uint64_t seed = find("seed", [](const Json& json) {
                                   return json.get<std::uint64_t>();
                               }).value_or(fresh_seed());
    store_.keep(file_for("seed"), std::to_string(seed));
    return seed;
}

std::optional<TestResult> Ledger::find_result(const std::string& key) const {
    return find(key, result_of);
}

std::optional<Answers> Ledger::find_answers(const std::string& key) const {
    return find(key + ".probes", [](const Json& json) { return json.get<Answers>(); });
}

void Ledger::keep(const std::string& key, const TestResult& result) const {
    store_.keep(file_for(key), format_json(json_of(result)));
}

void Ledger::keep(const std::string& key, const Answers& answers) const {
    store_.keep(file_for(key + ".probes"), format_json(answers));
}

} // namespace dagor::host
