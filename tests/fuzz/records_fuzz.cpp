// One line of a file of records.
#include "base/text.hpp"
#include "record/record.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <string>
#include <string_view>

void fuzz(std::string_view bytes) {
    using namespace dagor::host;
    // Writing rounds the times, so it is the second writing that has to stand.
    const std::string first = format_record(parse_record(dagor::decode_text(bytes)));
    try {
        const std::string second = format_record(parse_record(first));
        require(format_record(parse_record(second)) == second, "a record reads back the same");
    } catch (const dagor::Refusal& refusal) {
        throw Violation(std::string("a record that we wrote is refused: ") + refusal.what());
    }
}
