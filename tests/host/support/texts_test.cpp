// What the host reads from people and from workers.
#include "base/json.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "players/player_spec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/data.hpp"
#include "worker/protocol.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::test {

using namespace host;
using namespace std::string_literals;

TEST_CASE("A fraction may have a comma, and a whole number no mark at all") {
    CHECK(parse_number("0,5") == 0.5);
    CHECK(parse_number(" +1.5e1 ") == 15);
    CHECK(parse_whole("1e7") == 10'000'000);
    for (const char* text : {"", "nan", "inf", "1,000.5", "2x"}) {
        CHECK_FALSE(parse_number(text));
    }
    CHECK_FALSE(parse_whole("1,000"));
    CHECK_FALSE(parse_whole("1.000"));
}

TEST_CASE("An unknown name gets the nearest one, or else the list") {
    const std::vector<std::string> games{"caballos", "gato", "orugas"};
    CHECK(suggest("Orugaz", games) == "did you mean 'orugas'?");
    CHECK(suggest("cab", games) == "did you mean 'caballos'?");
    CHECK(suggest("chess", games) == "choose from caballos, gato, orugas");
}

TEST_CASE("Nothing that could steer a terminal is printed") {
    CHECK(printable("a\x1b[2J\r\tñ\n") == "a\\x1b[2J\\x0d\tñ\n");
    CHECK(printable("\xC2\x9B \xFF") == "\\xc2\\x9b \\xff");
    CHECK(printable_line("a\nb") == "a\\x0ab");
}

TEST_CASE("A text is the same in each encoding that editors save") {
    for (const std::string& bytes : {"año"s,
                                     "\xEF\xBB\xBF"
                                     "año"s,
                                     "a\xF1o"s,
                                     "\xFF\xFE"
                                     "a\0\xF1\0o\0"s,
                                     "\xFE\xFF\0a\0\xF1\0o"s, "a\0\xF1\0o\0"s}) {
        CHECK(decode_text(bytes) == "año");
    }
}

TEST_CASE("JSON past its limits is refused before it is read") {
    CHECK(parse_json(R"({"a": "[[[[\"{{{{", "b": [[1]]})")["b"][0][0] == 1);
    CHECK_THROWS_WITH(parse_json(std::string(100'000, '[')), contains("32 levels"));
    std::string wide = "{";
    for (int key = 0; key < 2000; ++key) {
        wide += "\"" + std::to_string(key) + "\":0,";
    }
    CHECK_THROWS_WITH(parse_json(wide), contains("1000 keys"));
}

TEST_CASE("A player's spec splits at the last colon that a setting follows") {
    const auto [target, settings] = parse_player_spec("C:/a:b,c.so:mix=0,5,depth=3");
    CHECK(target == "C:/a:b,c.so");
    CHECK(settings == Assignments{{"mix", "0,5"}, {"depth", "3"}});

    const TempFolder folder;
    const std::string odd = folder.write("bot:x=1", "");
    CHECK(parse_player_spec(odd).target == odd);
    const std::string file = folder.write(
        "best, new.json", "\xEF\xBB\xBF{\"parameters\": {\"mix\": 0.5, \"n\": 3.0}}\r\n");
    CHECK(parse_player_spec("bot:@" + file + ",n=4").settings ==
          Assignments{{"mix", "0.5"}, {"n", "3"}, {"n", "4"}});
    CHECK_THROWS_WITH(parse_player_spec("bot:@" + folder.write("list.json", "[1]")),
                      contains("must be a JSON object"));
}

TEST_CASE("A log keeps its start and its end") {
    Log log;
    log.add("first\n");
    for (int line = 0; line < 100'000; ++line) {
        log.add("middle\n");
    }
    log.add("last\n");
    const std::string text = log.take();
    CHECK(text.starts_with("first\n"));
    CHECK(text.ends_with("middle\nlast\n"));
    CHECK_THAT(text, contains("[667243 bytes are left out]"));
    CHECK(last_lines(text) == "middle\nmiddle\nmiddle\nmiddle\nmiddle\nmiddle\nmiddle\nlast");
    CHECK(log.take().empty());
}

TEST_CASE("A message arrives whole however it is cut up, and a false size is caught") {
    struct Drip {
        std::string_view bytes;
        std::size_t receive(std::span<char> buffer) {
            const std::size_t count = bytes.copy(buffer.data(), 1);
            bytes.remove_prefix(count);
            return count;
        }
    };
    Writer writer;
    const std::string bytes(writer.start(Kind::Done)(Assignments{{"a", "b"}}).finish());
    Drip drip{bytes};
    Inbox inbox(100);
    CHECK(inbox.receive(drip).value().body.read<Assignments>() == Assignments{{"a", "b"}});
    CHECK_FALSE(inbox.receive(drip));

    Drip again{bytes};
    CHECK_THROWS_AS(Inbox(4).receive(again), Garbled);
    CHECK_THROWS_AS(Reader("\xFF\xFF\xFF\xFF").read<Assignments>(), Garbled);
}

} // namespace dagor::test
