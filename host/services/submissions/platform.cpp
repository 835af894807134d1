#include "submissions/platform.hpp"

#include <dagor/encoding.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <regex>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Names = std::vector<std::optional<PlatformName>>;

/// An empty path gives no name.
template <class Read>
Names read_each(std::span<const fs::path> paths, const std::regex& form, Read&& read) {
    Names names;
    for (const fs::path& path : paths) {
        const std::string name = text_of(path.filename());
        std::smatch part;
        names.push_back(std::regex_match(name, part, form) ? std::optional(read(part))
                                                           : std::nullopt);
    }
    return names;
}

/// Ana López_4821_assignsubmission_file, as a folder or in front of a file's name. The default
/// group has no number.
Names read_moodle(std::span<const fs::path> paths) {
    static const std::regex form(
        R"((.*?)(?:_(\d*))?_assignsubmission_(?:file|onlinetext|comments)_?(.*))");
    return read_each(paths, form, [](const std::smatch& part) {
        return PlatformName{{Platform::Moodle, {part[1], part[2]}}, part[3]};
    });
}

/// The user that a receipt names, in a line such as `Name: Ana López (ana_lopez)`.
std::string user_in_receipt(const fs::path& receipt, std::string& full_name) {
    static const std::regex form(R"([^:]*: *(.*?) *\((.+)\))");
    std::error_code error;
    const std::string text = fs::is_regular_file(fs::symlink_status(receipt, error))
                                 ? decode_text(InputFile(receipt).read(1000))
                                 : "";
    const std::string line(trim(split(text, '\n').front()));
    std::smatch part;
    full_name = std::regex_match(line, part, form) ? part.str(1) : "";
    return part.empty() ? "" : part.str(2);
}

/// Project 1_ana_lopez_attempt_2026-03-01-23-59-07_bot.cpp, and a receipt that ends in .txt. The
/// word for an attempt may be in any language. Both the title and the user may hold `_`.
Names read_blackboard(std::span<const fs::path> paths) {
    static const std::regex form(
        R"((.+?_.+?)_[^_]+_((\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d))(?:_(.+)|\.txt))");
    Names names = read_each(paths, form, [](const std::smatch& part) {
        const std::string time =
            fmt::format("{} {}:{}:{}", part.str(3), part.str(4), part.str(5), part.str(6));
        return PlatformName{
            {.platform = Platform::Blackboard, .student = {.id = part[1]}, .time = time},
            part[7],
            part[2]};
    });

    // The title is what all have in common, or less if a receipt says so.
    std::optional<std::string> title;
    std::map<std::string, std::string> full_names;
    for (std::size_t place = 0; place < names.size(); ++place) {
        if (!names[place]) {
            continue;
        }
        const std::string& both = names[place]->origin.student.id;
        const std::string user =
            names[place]->file.empty() ? user_in_receipt(paths[place], full_names[both]) : "";
        std::string common = title.value_or(both);
        common.erase(std::ranges::mismatch(common, both).in1, common.end());
        common.resize(
            std::min(common.size(), both.size() - (both.ends_with("_" + user) ? user.size() : 0)));
        title = common.substr(0, common.rfind('_') + 1);
    }
    for (std::optional<PlatformName>& name : names) {
        if (name) {
            Student& student = name->origin.student;
            name->origin.members = {
                {full_names[student.id], student.id.substr(title.value_or("").size())}};
            student.name = student.id = name->origin.members[0].id;
        }
    }
    return names;
}

/// From "Mar 1, 2026 1159 PM". Empty for any other form.
std::string brightspace_time(const std::string& date) {
    static const std::regex form(R"(([A-Z][a-z]{2})[a-z]* (\d\d?), (\d{4}) (\d\d?)(\d\d) ([AP])M)");
    constexpr std::string_view months = "JanFebMarAprMayJunJulAugSepOctNovDec";
    std::smatch part;
    if (!std::regex_match(date, part, form) || months.find(part.str(1)) == months.npos) {
        return "";
    }
    return fmt::format("{}-{:02}-{:0>2} {:02}:{}:00", part.str(3), months.find(part.str(1)) / 3 + 1,
                       part.str(2), std::stoi(part[4]) % 12 + (part[6] == "P" ? 12 : 0),
                       part.str(5));
}

/// 51234-90871 - Ana López - Mar 1, 2026 1159 PM - bot.cpp, or a folder that ends with the date.
Names read_brightspace(std::span<const fs::path> paths) {
    static const std::regex form(R"((\d+)-\d+ - (.+?) ?- ([^-]*\d{4}.*?)(?: - (.+))?)");
    return read_each(paths, form, [](const std::smatch& part) {
        return PlatformName{{.platform = Platform::Brightspace,
                             .student = {part[2], part[1]},
                             .time = brightspace_time(part[3])},
                            part[4],
                            part[3]};
    });
}

/// Each way to read NAME[_LATE]_USERID_FILEID_FILE, the one with the shortest NAME first. A team's
/// NAME may be a number or end in one, and FILE may start with one. USERID is like anon_qX7bk under
/// anonymous grading.
std::vector<PlatformName> canvas_readings(const std::string& name) {
    static const std::regex form(
        R"((LATE_|late_)?(\d+|anon_[[:alnum:]]{5})_(?:(\d{3,})_(.+)|(?:text|link)\.html))");
    std::vector<PlatformName> readings;
    for (std::size_t at = 0; at < name.find_first_of(" ."); at = name.find('_', at) + 1) {
        std::smatch part;
        const std::string rest = name.substr(at);
        const std::string student = name.substr(0, std::max<std::size_t>(at, 1) - 1);
        // Names are in lower case, and one may be "late". Older downloads have the mark so too.
        const bool takes_mark_for_name = student == "LATE" || lower(student).ends_with("_late");
        const bool takes_name_for_mark = at == 0 && name.starts_with("late_");
        if (!takes_mark_for_name && !takes_name_for_mark && std::regex_match(rest, part, form)) {
            readings.push_back({{.platform = Platform::Canvas,
                                 .student = {student.empty() ? part.str(2) : student, part[2]},
                                 .file_id = part[3],
                                 .late = part[1].matched},
                                part[4]});
        }
        if (name.find('_', at) == std::string::npos) {
            break;
        }
    }
    return readings;
}

/// What all the readings of a download's names say about any one of them.
class CanvasEvidence {
public:
    void add(const std::vector<PlatformName>& readings) {
        for (const PlatformName& reading : readings) {
            ++with_lengths_[lengths_of(reading)];
            files_[file_key(readings, reading)].insert(reading.file);
        }
        if (readings.size() > 1) {
            ++ambiguous_[readings.front().origin.student.name];
        }
    }

    /// A number stands for one file. In one download the users' numbers are about equally long,
    /// and so are the files', which are the longer. All else being equal, a short number after a
    /// word, or one after a word that several names start with, is a team's.
    const PlatformName& likeliest(const std::vector<PlatformName>& readings) const {
        const Student& first = readings.front().origin.student;
        return *std::ranges::max_element(readings, {}, [&](const PlatformName& one) {
            const auto [user, file] = lengths_of(one);
            const bool is_team = &one == readings.data() + 1 &&
                                 (first.id.size() <= 2 || ambiguous_.at(first.name) > 1);
            return std::tuple(files_.at(file_key(readings, one)).size() == 1,
                              with_lengths_.at(lengths_of(one)), file >= user, is_team);
        });
    }

    /// As with orugas_2026_101_ana.py and orugas_2026_101_ben.py, which are not Canvas's.
    bool has_one_number_for_all() const {
        return files_.size() == 1 && files_.begin()->second.size() > 1;
    }

private:
    static std::pair<std::size_t, std::size_t> lengths_of(const PlatformName& name) {
        return {name.origin.student.id.size(), name.origin.file_id.size()};
    }
    static std::string file_key(const std::vector<PlatformName>& readings,
                                const PlatformName& one) {
        return readings.front().origin.student.name + "/" + one.origin.file_id;
    }

    std::map<std::pair<std::size_t, std::size_t>, int> with_lengths_;
    std::map<std::string, std::set<std::string>> files_;
    std::map<std::string, int> ambiguous_;
};

Names read_canvas(std::span<const fs::path> paths) {
    std::vector<std::vector<PlatformName>> readings;
    CanvasEvidence evidence;
    for (const fs::path& path : paths) {
        evidence.add(readings.emplace_back(canvas_readings(text_of(path.filename()))));
    }
    Names names(paths.size());
    for (std::size_t place = 0; place < names.size(); ++place) {
        if (!readings[place].empty() && !evidence.has_one_number_for_all()) {
            names[place] = evidence.likeliest(readings[place]);
        }
    }
    return names;
}

/// More names are better. Then a form with a word or a date in it is, since any two numbers look
/// like Canvas's. Then, more of the names is left to the student, whose part may look like
/// anything.
std::tuple<std::size_t, bool, std::size_t> fit_of(const Names& names) {
    std::size_t count = 0;
    bool is_distinctive = false;
    std::size_t left = 0;
    for (const std::optional<PlatformName>& name : names) {
        if (name) {
            ++count;
            is_distinctive = name->origin.platform != Platform::Canvas;
            left += name->file.size();
        }
    }
    return {count, is_distinctive, left};
}

} // namespace

std::vector<std::optional<PlatformName>> read_platform_names(std::span<const fs::path> paths) {
    Names names(paths.size());
    for (std::vector<fs::path> unread(paths.begin(), paths.end());;) {
        const std::array readings{read_moodle(unread), read_blackboard(unread),
                                  read_brightspace(unread), read_canvas(unread)};
        const Names& best = *std::ranges::max_element(readings, {}, fit_of);
        if (std::get<0>(fit_of(best)) == 0) {
            return names;
        }
        for (std::size_t place = 0; place < names.size(); ++place) {
            if (best[place]) {
                names[place] = best[place];
                unread[place].clear();
            }
        }
    }
}

} // namespace dagor::host
