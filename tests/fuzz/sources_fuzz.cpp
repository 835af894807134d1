// All that reads a student's source, or a compiler's output, without running it.
#include "grade/winnowing.hpp"
#include "submissions/compiler_call.hpp"
#include "submissions/fingerprint.hpp"
#include "submissions/program_text.hpp"
#include "submissions/source_text.hpp"
#include "submissions/written_paths.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <string>
#include <string_view>

void fuzz(std::string_view bytes) {
    using namespace dagor::host;
    const std::string source = compilable(bytes);
    defines_player(bytes);
    defines_main(bytes);
    included_names(bytes);
    layouts_in(bytes);
    explain_compiler_output(bytes);
    for (const bool is_python : {false, true}) {
        for (const CodePrint& print : code_prints(source, is_python)) {
            require(print.first_line <= print.last_line, "a run of tokens ends after it starts");
        }
    }
    for (const std::string name : {"src/bot.cpp", "src/bot.py", "src/Bot.java", "src/bot"}) {
        const Files files{{name, source}, {"Util.h", ""}, {"data/book.txt", ""}};
        fingerprint_of(name, bytes);
        data_aliases(files, name);
        with_includes_found(name, files, {});
        if (const Language* language = program_language(name, bytes)) {
            looks_like_program(name, *language, files);
        }
    }
}
