#include "tests/support/games.hpp"

#include "catalog/catalog.hpp"

#include <string>

namespace dagor::test {

host::ConfiguredGame load_game(const std::string& name, const std::string& options,
                               const std::string& position) {
    return {host::load_game(host::Catalog().resolve(host::PluginKind::Game, name)),
            host::parse_assignments(options), position};
}

} // namespace dagor::test
