// How long it takes to compare a large class with earlier years.
#include "grade/copies.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/made_up_code.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace dagor::bench {
namespace {

TEST_CASE("300 submissions against 1,000 earlier ones", "[copies]") {
    // Each has some 360 lines, of which a fifth is a starter.
    std::vector<host::SourceSet> all;
    for (std::uint64_t student = 0; student < 1300; ++student) {
        std::string program = test::made_up_program(0);
        for (std::uint64_t part = 1; part <= 4; ++part) {
            program += test::made_up_program(4 * (student == 1299 ? 7 : student) + part);
        }
        all.push_back({std::to_string(student), {{"bot.py", program}}});
    }
    std::vector<host::SourcePair> pairs;
    const double seconds = time_of([&] {
        pairs = host::similar_pairs(std::span(all).first(300), std::span(all).subspan(300), {});
    });
    at_most("copies: 300 submissions against 1,000 earlier ones", seconds, "s", 60);
    CHECK(pairs.at(0).right->name == "1299");
}

} // namespace
} // namespace dagor::bench
