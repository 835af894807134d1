#include "skirmish.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace dagor::mtg {
namespace {

constexpr Squad bit(int index) { return Squad{1} << index; }

constexpr Squad lowest(Squad squad) { return squad & (~squad + 1); }

template <class Visit> void for_each(Squad squad, Visit visit) {
    for (; squad != 0; squad &= squad - 1) {
        visit(std::countr_zero(squad));
    }
}

template <class Fits> Squad squad_of(const Creatures& creatures, Fits fits) {
    Squad squad = 0;
    for (int index = 0; index < creatures.size(); ++index) {
        squad |= fits(creatures[index]) ? bit(index) : 0;
    }
    return squad;
}

Squad attackers_among(const Creatures& creatures) {
    return squad_of(creatures, [](const Creature& one) { return one.is(Status::Attacking); });
}

/// What losing life costs, in the units of stature. A point counts for more the fewer are left.
double pain(int damage, int life, double concern) {
    constexpr double base = 0.35;
    constexpr double urgency = 9;
    if (damage >= life) {
        return decisive + 100.0 * (damage - life);
    }
    return concern * damage * (base + urgency / (2 * life - damage));
}

struct Fighter {
    int power;
    int health;
    double stature;
    Squad stoppers; ///< The enemies that could block it.
    bool strikes_first;
};

/// One seat's creatures.
struct Army {
    Army(const Position<Mtg>& view, Seat seat) : life(view.life(seat)) {
        const Creatures& enemies = view.creatures(other(seat));
        const Squad willing =
            squad_of(enemies, [](const Creature& one) { return !one.has(Keyword::NoBlock); });
        for (const Creature& creature : view.creatures(seat)) {
            const Squad stoppers =
                !creature.has(evasion) ? willing : squad_of(enemies, [&](const Creature& one) {
                    return view.can_stop(other(seat), one, creature);
                });
            fighters[size] = {creature.strength(), creature.health(), stature(creature), stoppers,
                              creature.has(Keyword::FirstStrike)};
            int at = size;
            for (; at > 0 && fighters[by_power[at - 1]].power < creature.strength(); --at) {
                by_power[at] = by_power[at - 1];
            }
            by_power[at] = static_cast<std::uint8_t>(size++);
        }
    }

    std::span<const std::uint8_t> strongest_first() const {
        return {by_power.begin(), by_power.begin() + size};
    }

    int power(Squad squad) const {
        int sum = 0;
        for_each(squad, [&](int index) { sum += fighters[index].power; });
        return sum;
    }

    double stature_of(Squad squad) const {
        double sum = 0;
        for_each(squad, [&](int index) { sum += fighters[index].stature; });
        return sum;
    }

    std::array<Fighter, max_creatures> fighters;
    std::array<std::uint8_t, max_creatures> by_power;
    int size = 0;
    int life;
};

/// How one attacker fares against its blockers.
struct Duel {
    Squad blockers;
    Squad dead_blockers;
    bool attacker_dies;
    double gain; ///< To the defender, in creatures alone.
};

struct Result {
    int damage = 0;
    Squad dead_attackers = 0;
    Squad dead_blockers = 0;
};

/// Plays out one army's attacks on another. The defender answers each attacker in turn, from the
/// strongest down, with the one blocker or the pair that scores best, or with none.
class Front {
public:
    Front(const Army& attack, const Army& defence, const Concerns& defender)
        : attack_(attack), defence_(defence), defender_(defender) {}

    /// Calls `on_block(attacker, blockers)` for each attacker that is blocked.
    template <class OnBlock> Result clash(Squad attackers, Squad blockers, OnBlock on_block) {
        Result result{.damage = attack_.power(attackers)};
        for (const int index : attack_.strongest_first()) {
            const Fighter& attacker = attack_.fighters[index];
            const Squad free = blockers & attacker.stoppers;
            if ((attackers & bit(index)) == 0 || free == 0) {
                continue;
            }
            // While the attack is lethal, each blocker is needed for an attacker of its own.
            const int less = result.damage - attacker.power;
            const Duel duel =
                less < defence_.life ? remembered(index, free) : best_single(attacker, free);
            if (duel.gain > 0 || duel.gain + hurt(result.damage) > hurt(less)) {
                on_block(index, duel.blockers);
                blockers &= ~duel.blockers;
                result.damage = less;
                result.dead_attackers |= duel.attacker_dies ? bit(index) : 0;
                result.dead_blockers |= duel.dead_blockers;
            }
        }
        return result;
    }

    Result clash(Squad attackers, Squad blockers) {
        return clash(attackers, blockers, [](int /*attacker*/, Squad /*blockers*/) {});
    }

    double hurt(int damage) const { return pain(damage, defence_.life, defender_.own_life); }

private:
    /// The best block among some creatures is still the best among fewer, if they include it.
    Duel remembered(int index, Squad free) {
        if ((free & ~searched_[index]) != 0 || (best_[index].blockers & ~free) != 0) {
            searched_[index] = free;
            best_[index] = best_block(attack_.fighters[index], free);
        }
        return best_[index];
    }

    /// No block is better than one that kills, and loses nothing.
    static bool is_perfect(const Duel& duel) {
        return duel.attacker_dies && duel.dead_blockers == 0;
    }

    Duel best_single(const Fighter& attacker, Squad free) const {
        Duel best = fight(attacker, lowest(free));
        for (free -= lowest(free); free != 0 && !is_perfect(best); free -= lowest(free)) {
            const Duel duel = fight(attacker, lowest(free));
            best = duel.gain > best.gain ? duel : best;
        }
        return best;
    }

    /// Where that one does not kill, each blocker is tried with the weakest partner that would.
    Duel best_block(const Fighter& attacker, Squad free) const {
        Duel best = best_single(attacker, free);
        if (best.attacker_dies) {
            return best;
        }
        const auto order = defence_.strongest_first();
        const auto power = [&](int index) { return defence_.fighters[index].power; };
        const std::uint8_t* partner = order.data() + order.size() - 1;
        for (const std::uint8_t* one = order.data(); one < partner; ++one) {
            if ((free & bit(*one)) == 0) {
                continue;
            }
            while (one < partner && ((free & bit(*partner)) == 0 ||
                                     power(*one) + power(*partner) < attacker.health)) {
                --partner;
            }
            if (one < partner) {
                const Duel duel = fight(attacker, bit(*one) | bit(*partner));
                best = duel.gain > best.gain ? duel : best;
            }
        }
        return best;
    }

    Duel fight(const Fighter& attacker, Squad blockers) const {
        int early = 0;
        int all = 0;
        int left = attacker.power;
        double lost = 0;
        Squad dead = 0;
        for_each(blockers, [&](int index) {
            const Fighter& blocker = defence_.fighters[index];
            const bool dies = blocker.health <= left;
            left -= dies ? blocker.health : 0;
            dead |= dies ? bit(index) : 0;
            lost += dies ? blocker.stature : 0;
            early += blocker.strikes_first ? blocker.power : 0;
            all += dies && attacker.strikes_first && !blocker.strikes_first ? 0 : blocker.power;
        });
        if (early >= attacker.health && !attacker.strikes_first) {
            dead = 0;
            lost = 0;
        }
        const bool kills = all >= attacker.health;
        return {blockers, dead, kills,
                (kills ? attacker.stature * defender_.their_creatures : 0) -
                    lost * defender_.own_creatures};
    }

    const Army& attack_;
    const Army& defence_;
    Concerns defender_;
    std::array<Squad, max_creatures> searched_{}; ///< By attacker, as is `best_`.
    std::array<Duel, max_creatures> best_;
};

/// Scores an attack by its combat, and by the one that the opponent could answer with.
class Campaign {
public:
    Campaign(const Position<Mtg>& view, const Concerns& concerns)
        : concerns_(concerns), mine_(view, view.active()), theirs_(view, other(view.active())) {
        const Creatures& own = view.creatures(view.active());
        const Creatures& enemies = view.creatures(other(view.active()));
        const auto untapped = [](const Creature& one) { return !one.is(Status::Tapped); };
        declared_ = attackers_among(own);
        guards_ = squad_of(own, untapped);
        vigilant_ = squad_of(own, [](const Creature& one) { return one.has(Keyword::Vigilance); });
        their_guards_ = squad_of(enemies, untapped);
        raiders_ = squad_of(enemies, [&](const Creature& one) {
            return !one.has(Keyword::NoAttack) && (untapped(one) || !one.has(Keyword::NoUntap));
        });
    }

    /// Tries each creature in turn, from the strongest down, and then all at once.
    Squad best_among(Squad able) {
        Squad best = declared_;
        double best_score = score(best, -decisive * decisive);
        const auto consider = [&](Squad attackers) {
            if (const double value = score(attackers, best_score); value > best_score) {
                best = attackers;
                best_score = value;
            }
        };
        for (const int index : mine_.strongest_first()) {
            if ((able & bit(index)) != 0) {
                consider(best | bit(index));
            }
        }
        if (best != (declared_ | able) && !std::has_single_bit(able)) {
            consider(declared_ | able);
        }
        return best & able;
    }

private:
    /// It stops early once the score cannot be above `to_beat`.
    double score(Squad attackers, double to_beat) {
        // The opponent may not strike back, and if it does, it drops its own guard.
        constexpr double chance_of_answer = 0.6;
        const Result now = offence_.clash(attackers, their_guards_);
        if (now.damage >= theirs_.life) {
            return 10 * decisive + now.damage;
        }
        const double gain = pain(now.damage, theirs_.life, concerns_.their_life) -
                            trade(now.dead_attackers, now.dead_blockers);
        if (gain <= to_beat) {
            return gain;
        }
        const Squad home = guards_ & ~now.dead_attackers & (~attackers | vigilant_);
        const Result answer = defence_.clash(raiders_ & ~now.dead_blockers, home);
        const double threat =
            defence_.hurt(answer.damage) + trade(answer.dead_blockers, answer.dead_attackers);
        return gain - chance_of_answer * std::max(threat, 0.0);
    }

    /// What it costs when these creatures die.
    double trade(Squad own, Squad enemies) const {
        return mine_.stature_of(own) * concerns_.own_creatures -
               theirs_.stature_of(enemies) * concerns_.their_creatures;
    }

    const Concerns& concerns_;
    Army mine_;
    Army theirs_;
    Front offence_{mine_, theirs_, Concerns{}};
    Front defence_{theirs_, mine_, concerns_};
    Squad declared_ = 0; ///< Those that attack already.
    Squad guards_ = 0;
    Squad vigilant_ = 0;
    Squad their_guards_ = 0;
    Squad raiders_ = 0;
};

} // namespace

double stature(const Creature& creature) {
    const bool evades = creature.has({Keyword::Flying, Keyword::Fear, Keyword::Unblockable});
    const double use = creature.has(Keyword::NoAttack) ? 0.25 : (evades ? 1.5 : 1);
    const bool idle = creature.has(Keyword::NoAttack) && creature.has(Keyword::NoBlock);
    return idle ? 0 : use * creature.strength() + creature.toughness;
}

Squad plan_attack(const Position<Mtg>& view, const Concerns& concerns) {
    const Squad able = squad_of(view.creatures(view.active()), [](const Creature& one) {
        return one.can_attack() && one.power > 0;
    });
    return able == 0 ? 0 : Campaign(view, concerns).best_among(able);
}

Blocks plan_blocks(const Position<Mtg>& view, const Concerns& concerns) {
    const Seat enemy = view.active();
    const Army attack(view, enemy);
    const Army defence(view, other(enemy));
    const Squad attackers = attackers_among(view.creatures(enemy));
    const Squad blockers =
        squad_of(view.creatures(other(enemy)), [](const Creature& one) { return one.can_block(); });
    Blocks blocks;
    blocks.fill(-1);
    Front(attack, defence, concerns).clash(attackers, blockers, [&](int attacker, Squad squad) {
        for_each(squad, [&](int blocker) { blocks[blocker] = static_cast<std::int8_t>(attacker); });
    });
    return blocks;
}

} // namespace dagor::mtg
