// Counts this program's allocations.
#include "tests/sdk/search/toys.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <new>

namespace {

std::size_t& allocations() {
    thread_local std::size_t count = 0;
    return count;
}

} // namespace

#ifdef DAGOR_SANITIZE
constexpr bool counts_allocations = false;
#else
constexpr bool counts_allocations = true;

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations();
    void* block = std::malloc(std::max<std::size_t>(size, 1));
    return block != nullptr ? block : throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept {
    std::free(block);
}
#endif

namespace dagor::test {
namespace {

TEST_CASE("No search allocates for each node, and none before it is asked to search") {
    SKIP_UNLESS(counts_allocations, Unavailable, "the sanitizers have an allocator of their own");
    const auto game = load_game("checkers");
    const auto root = root_at(game.rules(), game.rules().start(0));
    const search::Evaluation evaluation(game.rules());
    const auto allocations_of = [&](auto make_searcher) {
        const std::size_t before = allocations();
        auto searcher = make_searcher();
        const std::size_t to_make = allocations() - before;
        searcher.search(root, evaluation, for_nodes(50'000));
        const std::size_t to_search = allocations() - before;
        CHECK(to_make == 0);
        CHECK(to_search > 0);
        return to_search;
    };
    CHECK(allocations_of([] { return search::Minimax(); }) < 100);
    CHECK(allocations_of([] { return search::AlphaBeta(); }) < 100);
    CHECK(allocations_of([] { return search::Mcts(); }) < 100);
}

} // namespace
} // namespace dagor::test
