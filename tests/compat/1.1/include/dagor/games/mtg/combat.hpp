// Combat: attackers, blockers, their order, and the two steps of damage.
#pragma once

#include <dagor/games/mtg/board.hpp>
#include <dagor/games/mtg/choices.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace dagor::mtg {

template <class Listener> class Combat {
public:
    explicit Combat(Board<Listener>& board)
        : board_(board), state_(board.state), active_(state_.active), defender_(other(active_)),
          attackers_(state_.sides[active_].creatures),
          blockers_(state_.sides[defender_].creatures) {}

    bool can_attack() const {
        return std::any_of(attackers_.begin(), attackers_.end(),
                           [](const Creature& one) { return one.can_attack(); });
    }

    /// Takes an Attack, an AttackAll, or the Pass that ends the declaration.
    void attack(Action action) {
        if (action.verb == Verb::Attack) {
            declare(action.spot.index);
            if (can_attack()) {
                return board_.ask(Step::Attack, active_);
            }
        } else if (action.verb == Verb::AttackAll) {
            for (int index = 0; index < attackers_.size(); ++index) {
                if (attackers_[index].can_attack()) {
                    declare(index);
                }
            }
        }
        ask_blocker(0);
    }

    void block(Action action) {
        if (action.verb == Verb::Block) {
            const Block block{state_.cursor, action.spot.index};
            board_.tell({Event::Kind::Blocks, defender_, no_card, block.attacker,
                         Spot::at(defender_, block.blocker)});
            attackers_[block.attacker].status.add(Status::Blocked);
            auto& blocks = state_.blocks;
            blocks.push_back(block);
            for (int at = blocks.size() - 1; at > 0 && blocks[at - 1].attacker > block.attacker;
                 --at) {
                std::swap(blocks[at - 1], blocks[at]);
            }
        }
        ask_blocker(state_.cursor + 1);
    }

    void order(Action action) {
        Block* first = &state_.blocks[state_.cursor];
        Block* picked =
            std::find(first, state_.blocks.end(), Block{action.spot.index, first->attacker});
        board_.tell({Event::Kind::Orders, active_, no_card, first->attacker, action.spot});
        std::swap(*first, *picked);
        ask_order(state_.cursor + 1);
    }

private:
    /// A bit for each of a seat's creatures.
    using Living = std::uint32_t;

    void declare(int index) {
        Creature& attacker = attackers_[index];
        board_.tell({Event::Kind::Attacks, active_, attacker.card, 0, Spot::at(active_, index)});
        attacker.status.add(Status::Attacking);
        if (!attacker.has(Keyword::Vigilance)) {
            attacker.status.add(Status::Tapped);
        }
    }

    /// Asks about the next creature that could block.
    void ask_blocker(int from) {
        const Mana lands = state_.sides[defender_].lands;
        for (int index = from; index < blockers_.size(); ++index) {
            const auto stops = [&](const Creature& one) {
                return one.is(Status::Attacking) &&
                       can_stop(board_.decks, blockers_[index], one, lands);
            };
            if (blockers_[index].can_block() &&
                std::any_of(attackers_.begin(), attackers_.end(), stops)) {
                state_.cursor = static_cast<std::uint8_t>(index);
                return board_.ask(Step::Block, defender_);
            }
        }
        ask_order(0);
    }

    /// Asks about the next place in the blocks where the order matters.
    void ask_order(int from) {
        const auto& blocks = state_.blocks;
        for (int at = from; at + 1 < blocks.size(); ++at) {
            if (blocks[at + 1].attacker == blocks[at].attacker && must_choose(at)) {
                state_.cursor = static_cast<std::uint8_t>(at);
                return board_.ask(Step::Order, active_);
            }
        }
        fight();
    }

    /// Whether the attacker has damage left for this block, but not enough for all its others.
    bool must_choose(int at) const {
        const int attacker = state_.blocks[at].attacker;
        int before = 0;
        int all = 0;
        for (int index = 0; index < state_.blocks.size(); ++index) {
            if (const Block block = state_.blocks[index]; block.attacker == attacker) {
                all += blockers_[block.blocker].health();
                before = index < at ? all : before;
            }
        }
        const int strength = attackers_[attacker].strength();
        return before < strength && strength < all;
    }

    /// Creatures that die of first strike take no further part, but keep their places until the
    /// end.
    void fight() {
        Keywords present;
        for (const Creature& attacker : attackers_) {
            present.add(attacker.keywords);
        }
        for (const Block block : state_.blocks) {
            present.add(blockers_[block.blocker].keywords);
        }
        if (!present.has(Keyword::FirstStrike)) {
            strike(false, ~Living{0}, ~Living{0});
        } else {
            strike(true, ~Living{0}, ~Living{0});
            if (!state_.sides[defender_].has_lost()) {
                strike(false, living(attackers_), living(blockers_));
            }
        }
        for (Creature& attacker : attackers_) {
            attacker.status.remove({Status::Attacking, Status::Blocked});
        }
        state_.cursor = 0;
        state_.fought = 1;
        if (!state_.blocks.empty()) {
            state_.blocks = {};
            board_.bury_the_dead();
        }
        board_.check_the_end();
    }

    static Living living(const Creatures& creatures) {
        Living bits = 0;
        for (int index = 0; index < creatures.size(); ++index) {
            bits |= Living{creatures[index].health() > 0} << index;
        }
        return bits;
    }

    static bool among(Living bits, int index) { return (bits >> index & 1U) != 0; }

    /// One step of damage, all dealt at once.
    void strike(bool first, Living attackers, Living blockers) {
        const auto strikes = [&](const Creature& one) {
            return one.has(Keyword::FirstStrike) == first && one.power > 0;
        };
        for (int index = 0; index < attackers_.size(); ++index) {
            const Creature& attacker = attackers_[index];
            if (!attacker.is(Status::Attacking) || !strikes(attacker) || !among(attackers, index)) {
                continue;
            }
            if (attacker.is(Status::Blocked)) {
                strike_blockers(index, blockers);
            } else {
                board_.hurt_player(defender_, attacker.power, active_, attacker.card);
            }
        }
        for (const Block block : state_.blocks) {
            const Creature& blocker = blockers_[block.blocker];
            if (strikes(blocker) && among(blockers, block.blocker) &&
                among(attackers, block.attacker)) {
                board_.hurt_creature(Spot::at(active_, block.attacker), blocker.power,
                                     blocker.card);
            }
        }
    }

    /// Each blocker takes lethal damage before the next takes any, and the last takes the rest.
    void strike_blockers(int index, Living blockers) {
        const auto stands = [&](Block block) {
            return block.attacker == index && among(blockers, block.blocker);
        };
        int left = attackers_[index].strength();
        const Block* end = state_.blocks.end();
        for (const Block* block = state_.blocks.begin(); block != end && left > 0; ++block) {
            if (stands(*block)) {
                const int share = std::any_of(block + 1, end, stands)
                                      ? std::min(left, blockers_[block->blocker].health())
                                      : left;
                board_.hurt_creature(Spot::at(defender_, block->blocker), share,
                                     attackers_[index].card);
                left -= share;
            }
        }
    }

    Board<Listener>& board_;
    State& state_;
    Seat active_;
    Seat defender_;
    Creatures& attackers_;
    Creatures& blockers_;
};

} // namespace dagor::mtg
