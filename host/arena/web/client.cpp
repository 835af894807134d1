#include "web/client.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "course/uploads.hpp"
#include "os/run.hpp"
#include "submissions/gather.hpp"
#include "submissions/operands.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {

Files files_to_submit(const std::vector<std::string>& paths) {
    constexpr std::size_t most_bytes = TeamLimits::max_upload_mib * mebibyte;
    Files files;
    const auto add = [&](const std::string& name, const std::string& bytes) {
        if (files.emplace(name, bytes).first->second != bytes) {
            throw Refusal("two files are called " + in_quotes(name) +
                          "; name the folder that holds them");
        }
    };
    for (const std::string& typed : paths) {
        const fs::path path = path_of(typed);
        if (!is_there(path)) {
            throw Refusal("there is no file or folder " + in_quotes(typed, 400));
        }
        if (!fs::is_directory(path)) {
            for (const auto& [name, part] : named_file(path).parts) {
                add(text_of(path_of(name).generic_u8string()), read_file(part, most_bytes));
            }
            continue;
        }
        const Scratch scratch(temporary_folder());
        const fs::path folder = fs::canonical(path);
        const Gathered gathered = gather(team_folder(folder), FileStore(scratch.path()), {});
        if (gathered.files.empty()) {
            throw Refusal(in_quotes(typed, 400) + " holds nothing that could be a player");
        }
        for (const auto& [name, bytes] : gathered.files) {
            add(text_of(folder.filename()) + "/" + name, bytes);
        }
    }
    return files;
}

Json ArenaClient::upload(const Files& files) const {
    std::vector<FormFile> parts;
    for (const auto& [name, bytes] : files) {
        parts.push_back({name, bytes});
    }
    const Form form = form_of(parts, "file");
    return call("api/submissions", &form);
}

Json ArenaClient::get(const std::string& path) const { return call(path, nullptr); }

Json ArenaClient::call(const std::string& path, const Form* form) const {
    // The token goes in a file, since other users can see a command's words.
    const Scratch scratch(temporary_folder());
    fs::permissions(scratch.path(), fs::perms::owner_all);
    const auto file_with = [&](const char* name, const std::string& bytes) {
        write_file(scratch.path() / name, bytes);
        return "@" + text_of(scratch.path() / name);
    };
    std::vector<std::string> command{"curl",
                                     "--disable",
                                     "--silent",
                                     "--show-error",
                                     "--globoff",
                                     "--max-time",
                                     "300",
                                     "--write-out",
                                     "\\n%{http_code}",
                                     "--url",
                                     link_.url + path,
                                     "--header",
                                     file_with("token", "Authorization: Bearer " + link_.token)};
    if (form != nullptr) {
        command.insert(command.end(), {"--header", "Content-Type: " + form->content_type,
                                       "--data-binary", file_with("form", form->body)});
    }
    const std::optional<os::Finished> finished = os::run_program(std::move(command));
    if (!finished) {
        throw Refusal("this needs the program curl; install it, or upload in a browser");
    }
    if (!finished->succeeded) {
        throw Refusal("the arena at " + link_.url +
                      " did not answer; check the link and your network");
    }
    const std::size_t last_line = finished->output.rfind('\n');
    const std::string status = finished->output.substr(last_line + 1);
    Json answer = Json::parse(finished->output.substr(0, last_line), nullptr, false);
    if (!answer.is_object()) {
        throw Refusal(
            status == "413"
                ? "the upload is too large; send only the player's own files"
                : fmt::format(
                      "{} answered with status {}, and not as an arena does; check the link",
                      link_.url, status));
    }
    if (status != "200") {
        throw Refusal("the arena says that " + answer.value("message", "the status is " + status));
    }
    return answer;
}

} // namespace dagor::host
