#include "expert.hpp"

#include <dagor/player.hpp>

namespace dagor::mtg {
namespace {

class ExpertPlayer {
public:
    static constexpr const char* summary =
        "Magic: scores plays, attacks and blocks by nine parameters";

    explicit ExpertPlayer(Parameters& parameters) : genes_(Genes::read(parameters)) {}

    void on_start(Turn<Mtg>& /*turn*/) { expert_ = Expert(genes_); }

    Move choose(Turn<Mtg>& turn) { return expert_.choose(turn.position(), turn.moves()); }

private:
    Genes genes_;
    Expert expert_;
};

} // namespace
} // namespace dagor::mtg

DAGOR_PLAYER(dagor::mtg::ExpertPlayer, dagor::Mtg)
