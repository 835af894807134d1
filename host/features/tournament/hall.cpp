#include "hall.hpp"

#include "os/system.hpp"
#include "os/terminal.hpp"

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// Up to a pair of games, which share a start.
struct Claim {
    const Booking* booking = nullptr;
    unsigned size = 0;
    std::vector<unsigned> numbers;
};

/// Deals out games a pair at a time, so that the tables finish together, and gathers the results.
class Desk {
public:
    Desk(const Plan& plan, std::span<const Booking> bookings, unsigned tables)
        : plan_(plan), bookings_(bookings), tables_(tables) {}

    /// Nothing when there is no more to do.
    std::optional<Claim> claim() {
        std::unique_lock lock(mutex_);
        emptied_.wait(lock, [&] { return stopped_ || ended_.size() < max_waiting; });
        while (!stopped_ && !bookings_.empty()) {
            if (Claim claim = next_pair(); !claim.numbers.empty()) {
                return claim;
            }
        }
        return std::nullopt;
    }

    void deliver(StoredGame game) {
        const std::lock_guard lock(mutex_);
        ended_.push_back(std::move(game));
    }

    /// A table has played its last game. If `error` is set, the others are to stop too.
    void leave(const std::exception_ptr& error) {
        const std::lock_guard lock(mutex_);
        error_ = error_ ? error_ : error;
        stopped_ = stopped_ || error;
        --tables_;
        left_.notify_one();
    }

    /// The games that end in the next moment, so that quick ones share a write to the disk. Nothing
    /// once every table has left, and all its games are handed over.
    std::optional<std::vector<StoredGame>> collect() {
        std::unique_lock lock(mutex_);
        if (left_.wait_for(lock, moment, [&] { return tables_ == 0; }) && ended_.empty()) {
            return std::nullopt;
        }
        emptied_.notify_all();
        return std::exchange(ended_, {});
    }

    void stop() {
        const std::lock_guard lock(mutex_);
        stopped_ = true;
        emptied_.notify_all();
    }

    /// Once collect() has given nothing.
    const std::exception_ptr& error() const { return error_; }

private:
    static constexpr std::chrono::milliseconds moment{50};
    /// Bounds the memory when the disk is slower than the games.
    static constexpr std::size_t max_waiting = 8192;

    Claim next_pair() {
        const Booking& booking = bookings_.front();
        Claim claim{&booking, plan_.slot_of(number_).size, {}};
        do {
            if (booking.wanted[number_]) {
                claim.numbers.push_back(number_);
            }
        } while (++number_ < booking.wanted.size() && plan_.slot_of(number_).index % 2 == 1);
        if (number_ == booking.wanted.size()) {
            bookings_ = bookings_.subspan(1);
            number_ = 0;
        }
        return claim;
    }

    Plan plan_;
    std::mutex mutex_;
    std::condition_variable emptied_;
    std::condition_variable left_;
    std::span<const Booking> bookings_;
    unsigned number_ = 0;
    unsigned tables_;
    bool stopped_ = false;
    std::vector<StoredGame> ended_;
    std::exception_ptr error_;
};

/// With an odd number of games one player starts once more than the other. Which of them it is
/// should not go by the alphabet.
bool second_leads(const Plan& plan, Pairing pairing) {
    const std::string names = pairing[0]->name + "\n" + pairing[1]->name;
    return plan.games % 2 == 1 &&
           Random(plan.seed ^ hash_bytes(names.data(), names.size())).below(2) == 1;
}

void play_claims(const Hall& hall, Desk& desk) {
    std::optional<Table> table;
    std::pair<const Booking*, unsigned> seated{};
    while (const std::optional<Claim> claim = desk.claim()) {
        const auto [first, second] = claim->booking->pairing;
        const NamedEncounter encounter{claim->booking->round, first->name, second->name};
        const bool swapped = second_leads(hall.plan, {first, second});
        if (const std::pair wanted(claim->booking, claim->size); seated != wanted) {
            seated = wanted;
            table.emplace(hall.sizes[claim->size],
                          swapped ? Pairing{second, first} : Pairing{first, second},
                          Extras{.records = true});
        }
        for (const unsigned number : claim->numbers) {
            if (os::interrupted()) {
                throw Abandoned();
            }
            const GameResult result = table->play(hall.plan.slot_of(number).index);
            desk.deliver({.encounter = encounter,
                          .number = number,
                          .half_points = swapped ? 2 - result.half_points() : result.half_points(),
                          .reason = result.reason,
                          .record = format_record(*result.details->record)});
        }
    }
}

void run_table(const Hall& hall, int core, Desk& desk) {
    std::exception_ptr error;
    try {
        os::pin_thread({core});
        play_claims(hall, desk);
    } catch (...) {
        error = std::current_exception();
    }
    desk.leave(error);
}

} // namespace

bool Hall::play(std::span<const Booking> bookings,
                const std::function<void(std::span<const StoredGame>)>& sink) const {
    const os::Interruptible interruptible;
    const std::vector<int> cores = os::usable_cores();
    Desk desk(plan, bookings, tables);
    std::vector<std::jthread> threads;
    try {
        for (unsigned table = 0; table < tables; ++table) {
            threads.emplace_back(run_table, std::cref(*this), cores[table % cores.size()],
                                 std::ref(desk));
        }
        while (std::optional<std::vector<StoredGame>> games = desk.collect()) {
            // A cluster signals the workers too, and one may die before the host hears of it.
            std::erase_if(*games, [](const StoredGame& game) {
                return is_fault(game.reason) && os::interrupted();
            });
            sink(*games);
        }
        if (desk.error()) {
            std::rethrow_exception(desk.error());
        }
    } catch (const Abandoned&) {
        return false;
    } catch (...) {
        desk.stop();
        throw;
    }
    return !os::interrupted();
}

} // namespace dagor::host
