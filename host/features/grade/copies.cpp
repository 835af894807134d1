#include "copies.hpp"

#include "base/json.hpp"
#include "pages/page.hpp"
#include "submissions/file_kind.hpp"
#include "winnowing.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <system_error>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Hashes = std::unordered_set<std::uint64_t>;

constexpr std::size_t most_pairs = 100;
constexpr double least_overlap = 0.2;
/// Less code than this many prints, about 15 lines, is alike by chance too often.
constexpr std::size_t least_size = 50;
/// A larger file is a table or a library.
constexpr std::size_t largest_file = mebibyte / 4;

FileKind kind_of_source(const std::string& name) {
    return kind_of(path_of(name.ends_with(".in") ? name.substr(0, name.size() - 3) : name));
}

template <class Use> void each_print(const Files& files, bool every_run, Use&& use) {
    for (const auto& [name, text] : files) {
        if (text.size() <= largest_file) {
            for (const CodePrint& print :
                 code_prints(text, kind_of_source(name) == FileKind::Python, every_run)) {
                use(name, print);
            }
        }
    }
}

Hashes hashes_of(const Files& files, bool every_run) {
    Hashes hashes;
    each_print(files, every_run,
               [&](const std::string&, const CodePrint& print) { hashes.insert(print.hash); });
    return hashes;
}

/// Takes out what was given, and what most of the class has.
void keep_own_code(std::vector<Hashes>& all, std::size_t class_size, const Files& given) {
    Hashes common = hashes_of(given, true);
    std::unordered_map<std::uint64_t, std::size_t> holders;
    for (const Hashes& hashes : std::span(all).first(class_size)) {
        for (const std::uint64_t hash : hashes) {
            // In a class of a few, the copies themselves would be most of it.
            if (++holders[hash] > std::max<std::size_t>(class_size / 2, 4)) {
                common.insert(hash);
            }
        }
    }
    for (Hashes& hashes : all) {
        std::erase_if(hashes, [&](std::uint64_t hash) { return common.contains(hash); });
    }
}

} // namespace

std::vector<SourcePair> similar_pairs(std::span<const SourceSet> current,
                                      std::span<const SourceSet> earlier, const Files& given) {
    const auto set_at = [&](std::size_t place) {
        return place < current.size() ? &current[place] : &earlier[place - current.size()];
    };
    std::vector<Hashes> hashes(current.size() + earlier.size());
    for (std::size_t place = 0; place < hashes.size(); ++place) {
        hashes[place] = hashes_of(set_at(place)->files, false);
    }
    keep_own_code(hashes, current.size(), given);
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> holders;
    for (std::uint32_t place = 0; place < hashes.size(); ++place) {
        for (const std::uint64_t hash : hashes[place]) {
            holders[hash].push_back(place);
        }
    }

    std::vector<std::tuple<double, std::size_t, std::size_t>> ranked;
    for (std::size_t left = 0; left < current.size(); ++left) {
        std::vector<std::uint32_t> shared(hashes.size());
        for (const std::uint64_t hash : hashes[left]) {
            for (const std::uint32_t right : holders[hash]) {
                ++shared[right];
            }
        }
        for (std::size_t right = left + 1; right < hashes.size(); ++right) {
            const std::size_t size =
                std::max(std::min(hashes[left].size(), hashes[right].size()), least_size);
            if (const double overlap = shared[right] / static_cast<double>(size);
                overlap >= least_overlap) {
                ranked.emplace_back(-overlap, left, right);
            }
        }
    }
    std::ranges::sort(ranked);

    std::vector<SourcePair> pairs;
    std::vector<bool> is_listed(hashes.size());
    for (const auto& [overlap, left, right] : ranked) {
        // Fifteen copies of one program make over 100 pairs, which must not hide the other copies.
        if (pairs.size() >= most_pairs &&
            (-overlap < flagged_overlap || (is_listed[left] && is_listed[right]))) {
            continue;
        }
        is_listed[left] = is_listed[right] = true;
        SourcePair& pair = pairs.emplace_back(SourcePair{set_at(left), set_at(right), -overlap});
        const std::array places{left, right};
        for (const int side : {0, 1}) {
            each_print(set_at(places[side])->files, false,
                       [&](const std::string& file, const CodePrint& print) {
                           const bool matches = hashes[places[1 - side]].contains(print.hash);
                           for (std::uint32_t line = print.first_line;
                                matches && line <= print.last_line; ++line) {
                               pair.lines[side][file].insert(line);
                           }
                       });
        }
    }
    return pairs;
}

Files source_files_in(const fs::path& folder) {
    Files files;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, error)) {
        const std::string name = text_of(entry.path().lexically_relative(folder));
        if (entry.is_regular_file() && is_source(kind_of_source(name))) {
            files[name] = read_text_file(entry.path(), 16 * mebibyte);
        }
    }
    return files;
}

std::string copies_page(std::span<const SourcePair> pairs) {
    Json list = Json::array();
    for (const SourcePair& pair : pairs) {
        Json sides = Json::array();
        for (const int side : {0, 1}) {
            const SourceSet& set = side == 0 ? *pair.left : *pair.right;
            Json files = Json::array();
            for (const auto& [file, lines] : pair.lines[side]) {
                files.push_back({{"name", file}, {"text", set.files.at(file)}, {"lines", lines}});
            }
            sides.push_back({{"name", set.name}, {"files", std::move(files)}});
        }
        list.push_back({{"overlap", pair.overlap}, {"sides", std::move(sides)}});
    }
    return html_page("copies", format_json(list));
}

} // namespace dagor::host
