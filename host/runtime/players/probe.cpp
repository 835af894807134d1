#include "players/probe.hpp"

#include "lines/messages.hpp"
#include "players/local_player.hpp"
#include "worker/worker.hpp"

#include <vector>

namespace dagor::host {

std::vector<Parameter> probe(Worker& worker, const Assignments& settings) {
    std::vector<Parameter> parameters;
    worker.request(Kind::Probe)(settings);
    worker.construct(parameters);
    return parameters;
}

std::vector<Parameter> probe(const Entrant& entrant, const ConfiguredGame& game,
                             const Limits& limits) {
    if (entrant.plays_by_lines()) {
        return with_settings(entrant.parameters, entrant.settings);
    }
    if (entrant.library) {
        return LocalPlayer(*entrant.library, game.rules(), entrant.settings, false).probe();
    }
    return with_one_retry([&](bool last_try) {
        try {
            Worker worker(entrant.file, &game, limits);
            worker.load();
            return probe(worker, entrant.settings);
        } catch (const Fault& fault) {
            fault.require_countable(last_try);
            throw;
        }
    });
}

} // namespace dagor::host
