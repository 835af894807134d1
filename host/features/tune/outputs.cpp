#include "outputs.hpp"

#include "base/file_store.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "exports.hpp"
#include "plot.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace dagor::host::tune {
namespace {

[[noreturn]] void refuse_output(const fs::path& path, std::string_view problem) {
    throw Refusal(fmt::format("--out: {} {}", in_quotes(text_of(path), 400), problem));
}

void require_file_or_nothing(const fs::path& path) {
    if (!path.has_filename() || (is_there(path) && !fs::is_regular_file(path))) {
        refuse_output(path, "is not a plain file; give a name such as best.json");
    }
}

void require_replaceable(const fs::path& path) {
    require_file_or_nothing(path);
    try {
        if (is_there(path) && !fs::is_empty(path)) {
            read_parameter_file(path);
        }
    } catch (const Refusal&) {
        refuse_output(path, "is there already, and is not a parameter file; give another name");
    }
}

void require_writable_folder(const fs::path& path) {
    const fs::path folder = fs::absolute(path).parent_path();
    if (!fs::is_directory(folder)) {
        refuse_output(path, "is in a folder that does not exist; make that folder first");
    }
    try {
        const Scratch trial(folder);
    } catch (const Refusal&) {
        refuse_output(path, "is in a folder that cannot be written to; give another");
    }
}

/// The file then holds all of these bytes, or else what it held before. A link is followed.
void replace_file(const fs::path& path, std::string_view bytes) {
    const fs::path file = fs::weakly_canonical(fs::absolute(path));
    FileStore(file.parent_path()).keep(file, bytes);
}

} // namespace

Outputs::Outputs(fs::path out, const Plan& plan) : out_(std::move(out)) {
    for (std::size_t population = 0; population < plan.sides.size(); ++population) {
        require_replaceable(parameters(population));
    }
    require_writable_folder(out_);
    for (const fs::path& path : {history(), plot(), faults(), checkpoint()}) {
        require_file_or_nothing(path);
    }
}

fs::path Outputs::parameters(std::size_t population) const {
    return population == 0 ? out_ : beside(".seat1.json");
}

fs::path Outputs::beside(std::string_view ending) const {
    // Only `.json` is dropped, so that `run.1` and `run.2` share no file.
    fs::path path = out_;
    if (same_name(text_of(path.extension()), ".json")) {
        path.replace_extension();
    }
    return path += path_of(ending);
}

void Outputs::write(const Tuning& tuning, const Findings& findings) const {
    for (std::size_t population = 0; population < findings.champions.size(); ++population) {
        const Json file = parameter_file(tuning, findings.champions[population], population);
        replace_file(parameters(population),
                     file.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
    }
    if (findings.history.empty()) {
        return;
    }
    replace_file(history(), history_csv(tuning, findings.history));
    replace_file(plot(), history_svg(tuning, findings.history));
    if (const std::string log = fault_log(findings); !log.empty()) {
        replace_file(faults(), log);
    } else {
        std::error_code ignored;
        fs::remove(faults(), ignored); // An earlier run's.
    }
}

} // namespace dagor::host::tune
