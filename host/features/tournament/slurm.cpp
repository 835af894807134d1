#include "slurm.hpp"

#include "base/text.hpp"
#include "os/run.hpp"
#include "os/system.hpp"
#include "plugin/installation.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

using Words = std::vector<std::string>;

std::string shell_path(const fs::path& path) { return shell_word(text_of(fs::absolute(path))); }

std::string shell_words(Words words) {
    std::ranges::transform(words, words.begin(), shell_word);
    return join(words, " ");
}

/// A script that runs the host where the user did, so that relative paths mean the same.
std::string script_for(std::string_view arguments) {
    return fmt::format("#!/bin/sh\ncd {} || exit\nexec {} {}\n", shell_path(fs::current_path()),
                       shell_path(Installation().host()), arguments);
}

/// The count is written out, so that one task can be submitted again by itself.
std::string task_script(const SlurmRequest& request, const fs::path& folder) {
    const bool has_jobs = std::ranges::any_of(
        request.options, [](auto& word) { return word.starts_with("--jobs="); });
    return script_for(fmt::format(
        R"(tournament --shard "$SLURM_ARRAY_TASK_ID/{}" --db {}/"shard-$SLURM_ARRAY_TASK_ID.db" )"
        R"(--part-of {} {}{} -- {})",
        request.shards, shell_path(folder), shell_path(request.store),
        has_jobs ? "" : R"(--jobs "${SLURM_CPUS_ON_NODE:-1}" )", shell_words(request.options),
        shell_words(request.operands)));
}

std::string merge_script(const SlurmRequest& request, const fs::path& folder) {
    return script_for(fmt::format("merge --db {} {} {}/shard-*.db", shell_path(request.store),
                                  shell_words(request.merge_options), shell_path(folder)));
}

fs::path make_numbered_folder(const fs::path& parent) {
    fs::create_directories(parent);
    for (int number = 1;; ++number) {
        if (fs::path folder = parent / fmt::format("slurm-{}", number);
            fs::create_directory(folder)) {
            return folder;
        }
    }
}

/// In the name of a log, sbatch reads `%` as the start of a pattern.
std::string log_option(const fs::path& folder, std::string_view pattern) {
    std::string option = "--output=";
    for (const char letter : text_of(fs::absolute(folder))) {
        option.append(letter == '%' ? 2 : 1, letter);
    }
    return option.append("/").append(pattern);
}

/// Takes any --array out of the user's options, since the shards decide it and the merge is one
/// job. Gives its limit on the tasks that run at once, such as "%4".
std::string take_throttle(Words& options) {
    std::string array;
    for (auto word = options.begin(); word != options.end();) {
        if (word->starts_with("--array") || word->starts_with("-a")) {
            const bool value_follows =
                (*word == "--array" || *word == "-a") && word + 1 != options.end();
            array = word[value_follows ? 1 : 0];
            word = options.erase(word, word + (value_follows ? 2 : 1));
        } else {
            ++word;
        }
    }
    return array.substr(std::min(array.find('%'), array.size()));
}

/// Of an option that is given twice, sbatch takes the later, so the user's override `defaults` and
/// not `vital`. Gives the job's id.
std::string sbatch(const Words& defaults, const Words& users, const std::string& vital,
                   const fs::path& script) {
    Words command{"sbatch"};
    for (const Words& words :
         {defaults, users, {"--parsable", vital, text_of(fs::absolute(script))}}) {
        command.insert(command.end(), words.begin(), words.end());
    }
    const std::optional<os::Finished> finished = os::run_program(command);
    if (!finished) {
        throw Refusal("--slurm needs sbatch, which is not on the PATH; run this on the cluster's "
                      "login node, or share the games out with --shard");
    }
    // On a federation of clusters the id is followed by `;` and the cluster's name.
    std::string id(trim(split(finished->output, ';').front()));
    // With --wait, the status is the job's own. A printed id means that the job was submitted.
    if (!parse_integer<std::uint64_t>(id)) {
        throw Refusal("sbatch failed, or gave no job's id; the call was: " + shell_words(command));
    }
    return id;
}

} // namespace

SlurmJobs submit_to_slurm(const SlurmRequest& request) {
    if (os::is_windows) {
        throw Refusal("--slurm works only on Linux; here, run each --shard I/N and then `merge`");
    }
    SlurmJobs jobs{.folder = make_numbered_folder(request.folder)};
    const fs::path task = jobs.folder / "task.sh";
    const fs::path merge = jobs.folder / "merge.sh";
    write_file(task, task_script(request, jobs.folder));
    write_file(merge, merge_script(request, jobs.folder));
    Words options = request.sbatch_options;
    const std::string throttle = take_throttle(options);
    jobs.array = sbatch({"--job-name=dagor", log_option(jobs.folder, "shard-%a.log")}, options,
                        fmt::format("--array=0-{}{}", request.shards - 1, throttle), task);
    try {
        // After any ending, so that the games of a task that ran out of time are merged too.
        jobs.merge = sbatch({"--job-name=dagor-merge", log_option(jobs.folder, "merge.log")},
                            options, "--dependency=afterany:" + jobs.array, merge);
    } catch (const Refusal& refusal) {
        throw Refusal(
            fmt::format("{}\nThe array was submitted, as job {}. When it ends, run: sh {}",
                        refusal.what(), jobs.array, shell_path(merge)));
    }
    return jobs;
}

} // namespace dagor::host
