// What a learning platform puts in a download: the names of its files, one to a line; or, if the
// input starts with "---", Gradescope's list of submissions.
#include "submissions/file_kind.hpp"
#include "submissions/gradescope.hpp"
#include "submissions/platform.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <dagor/text.hpp>

#include <filesystem>
#include <string_view>
#include <vector>

void fuzz(std::string_view bytes) {
    using namespace dagor::host;
    if (bytes.starts_with("---")) {
        read_gradescope_metadata(dagor::test::saved_as(gradescope_metadata, bytes));
        return;
    }
    // The folder is empty, so that no name is that of a real file.
    static const Scratch download(temporary_folder());
    std::vector<fs::path> paths;
    for (const std::string_view name : dagor::split(bytes, '\n')) {
        if (name.size() <= 255 && name.find_first_of({"/\0", 2}) == name.npos) {
            paths.push_back(download.path() / name);
            kind_of(paths.back());
            stem_of(paths.back());
        }
    }
    require(read_platform_names(paths).size() == paths.size(), "each name has one reading or none");
}
