// A class's download, and a rubric by which any player that loads earns 10.
#pragma once

#include "base/csv.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <dagor/encoding.hpp>

#include <nlohmann/json.hpp>

#include <cstddef>
#include <string>

namespace dagor::test {

using Json = nlohmann::json;

/// A Python player of Orugas, which makes the move at this place in its list.
inline std::string python_player(const std::string& name = "Bot", const std::string& place = "0") {
    return "from dagor import JugadorOrugas\nclass " + name +
           "(JugadorOrugas):\n    def tira(self, p): return self.posiciones_siguientes(p)[" +
           place + "]\n";
}

struct Download : TempFolder {
    explicit Download(const std::string& top = "") { set_rubric(top); }

    void set_rubric(const std::string& top) const {
        write("rubric.toml", top + "\ngame = 'orugas'\nseed = 1\n[similarity]\nprobes = 0\n"
                                   "[[test]]\nopponent = 'random'\ngames = 2\nmin_score = "
                                   "0\nmax_faults = 0\npoints = 10\n");
    }

    void put(const std::string& name, const std::string& bytes) const {
        write("in/" + name, bytes);
    }
    /// A plugin that plays. Each `mark` gives another file.
    void put_plugin(const std::string& name, const std::string& mark = "") const {
        put(name, slurp(fixture("first_move")) + mark);
    }

    Run host(const Words& words) const { return run_host(words, {.folder = path()}); }
    Run shell(const std::string& commands) const { return run_shell(commands, {.folder = path()}); }
    Run run(const Words& more = {}, const std::string& operand = "in") const {
        return host(Words{"grade", operand, "--rubric", "rubric.toml", "--out", "out"} + more);
    }

    /// Each submission's JSON, by its name.
    Json rows(const Words& more = {}, const std::string& operand = "in") const {
        const Json json = run(more + Words{"--json"}, operand).json();
        Json by_name = Json::object();
        for (const Json& row : json["submissions"]) {
            by_name[row["name"].get<std::string>()] = row;
        }
        return by_name;
    }

    /// Each submission's score, or else its problem, by its name.
    Json scores(const Words& more = {}, const std::string& operand = "in") const {
        Json all = rows(more, operand);
        for (Json& row : all) {
            row = Json(row[row["problem"].is_null() ? "score" : "problem"]);
        }
        return all;
    }

    std::string out(const std::string& name) const {
        return decode_text(slurp(*this / ("out/" + name)));
    }

    /// The cells of one column of the gradebook that was written, below its title.
    Words filled_column(std::size_t column) const {
        Words cells;
        for (const Words& row : host::parse_csv(out("gradebook.csv"))) {
            cells.push_back(row[column]);
        }
        cells.erase(cells.begin());
        return cells;
    }
};

} // namespace dagor::test
