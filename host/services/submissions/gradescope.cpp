#include "submissions/gradescope.hpp"

#include "base/text.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <yaml.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// A YAML file, in which whatever is missing or of another shape reads as empty.
class Yaml {
public:
    using Node = const yaml_node_t*;

    explicit Yaml(const fs::path& file) {
        const std::string text = read_text_file(file, 256 * mebibyte);
        yaml_parser_t parser;
        yaml_parser_initialize(&parser);
        const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> owner(&parser,
                                                                             yaml_parser_delete);
        yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                                     text.size());
        if (yaml_parser_load(&parser, &document_) == 0) {
            throw Refusal(fmt::format("line {} of {} is not YAML: {}; export the submissions again",
                                      parser.problem_mark.line + 1, in_quotes(text_of(file), 400),
                                      text_or_empty(parser.problem)));
        }
    }
    Yaml(const Yaml&) = delete;
    Yaml& operator=(const Yaml&) = delete;
    ~Yaml() { yaml_document_delete(&document_); }

    Node root() { return yaml_document_get_root_node(&document_); }

    static std::string text(Node node) {
        return is(node, YAML_SCALAR_NODE) ? reinterpret_cast<const char*>(node->data.scalar.value)
                                          : "";
    }

    std::map<std::string, Node> entries(Node node) {
        std::map<std::string, Node> all;
        if (is(node, YAML_MAPPING_NODE)) {
            for (const auto& [key, value] :
                 std::span(node->data.mapping.pairs.start, node->data.mapping.pairs.top)) {
                all[text(at(key))] = at(value);
            }
        }
        return all;
    }

    std::vector<Node> items(Node node) {
        std::vector<Node> all;
        if (is(node, YAML_SEQUENCE_NODE)) {
            std::transform(node->data.sequence.items.start, node->data.sequence.items.top,
                           std::back_inserter(all), [&](int id) { return at(id); });
        }
        return all;
    }

private:
    static bool is(Node node, yaml_node_type_t type) {
        return node != nullptr && node->type == type;
    }
    Node at(int id) { return yaml_document_get_node(&document_, id); }

    yaml_document_t document_{};
};

} // namespace

std::map<std::string, Origin> read_gradescope_metadata(const fs::path& file) {
    Yaml yaml(file);
    std::map<std::string, Origin> origins;
    for (const auto& [folder, node] : yaml.entries(yaml.root())) {
        auto facts = yaml.entries(node);
        Origin origin{.platform = Platform::Gradescope, .time = Yaml::text(facts[":created_at"])};
        std::vector<std::string> names;
        for (const Yaml::Node submitter : yaml.items(facts[":submitters"])) {
            auto own = yaml.entries(submitter);
            origin.members.push_back(
                {Yaml::text(own[":name"]), Yaml::text(own[":sid"]), Yaml::text(own[":email"])});
            names.push_back(origin.members.back().name);
        }
        if (!names.empty()) {
            origin.student = {join(names, ", "), origin.members.front().id};
            origins[folder] = std::move(origin);
        }
    }
    return origins;
}

} // namespace dagor::host
