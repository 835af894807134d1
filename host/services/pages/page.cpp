#include "pages/page.hpp"

#include "base/hash.hpp"
#include "pages/assets.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

std::string_view asset_named(std::string_view name) {
    const auto asset = std::ranges::find(assets(), name, &Asset::name);
    if (asset == assets().end()) {
        throw std::logic_error(fmt::format("host/services/pages/assets has no {}", name));
    }
    return asset->text;
}

/// The file that a line such as `import { html } from "./dom.js";` names.
std::string_view imported_by(std::string_view line) {
    return split(line, '"').at(1).substr(std::string_view("./").size());
}

/// Adds a style sheet after those that it imports, each once.
void add_styles(std::string_view name, std::set<std::string_view>& taken, std::string& text) {
    if (!taken.insert(name).second) {
        return;
    }
    for (const std::string_view line : split(asset_named(name), '\n')) {
        if (line.starts_with("@import ")) {
            add_styles(imported_by(line), taken, text);
        } else {
            text.append(line).append("\n");
        }
    }
}

std::string styles_of(const std::string& name) {
    std::set<std::string_view> taken;
    std::string text;
    add_styles(name, taken, text);
    return text;
}

/// The result has nothing that would end a URL, a JSON string or an element.
std::string data_url(std::string_view script) {
    std::string url = "data:text/javascript;charset=utf-8,";
    for (const char letter : script) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < ' ' || byte > '~' || std::string_view("%#?\"\\<").find(letter) != url.npos) {
            url += fmt::format("%{:02X}", byte);
        } else {
            url += letter;
        }
    }
    return url;
}

/// Adds the URL of a module, and of all that it imports. No path is relative to a data URL, so an
/// import, which is one line, has "./NAME" changed to the import map's "dagor/NAME".
void add_module(std::string_view name, std::map<std::string_view, std::string>& urls) {
    if (!urls.try_emplace(name).second) {
        return;
    }
    std::string script;
    for (const std::string_view line : split(asset_named(name), '\n')) {
        if (line.starts_with("import ")) {
            add_module(imported_by(line), urls);
            script += fmt::format("{}\"dagor/{}\";\n", split(line, '"').front(), imported_by(line));
        } else {
            script.append(line).append("\n");
        }
    }
    urls[name] = data_url(fmt::format("{}//# sourceURL=dagor/{}", script, name));
}

std::string import_map_of(const std::string& name) {
    std::map<std::string_view, std::string> urls;
    add_module(name, urls);
    std::string members;
    for (const auto& [file, url] : urls) {
        members += fmt::format("{}\n\"dagor/{}\": \"{}\"", members.empty() ? "" : ",", file, url);
    }
    return "{\"imports\": {" + members + "\n}}";
}

/// The same JSON, in which nothing can end the element that holds it.
std::string without_tags(std::string_view json) {
    std::string text;
    text.reserve(json.size());
    for (const char letter : json) {
        if (letter == '<') {
            text += "\\u003c";
        } else {
            text += letter;
        }
    }
    return text;
}

} // namespace

std::string html_page(std::string_view name, std::string_view json, bool live) {
    // The nonce is a hash of the data, so the same data give the same page and cannot contain it.
    // A module passes it on to those that it imports, so the policy need not allow data URLs.
    return fmt::format(
        R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none';
  form-action 'none'; img-src data:; style-src 'nonce-{0}'; script-src 'nonce-{0}'{1}">
<title>Dagor</title>
<link rel="icon" href="data:,">
<style nonce="{0}">
{2}</style>
<body>
<noscript>This page needs JavaScript. <span lang="es">Esta página necesita JavaScript.</span></noscript>
<script type="application/json" id="data">{3}</script>
<script type="importmap" nonce="{0}">{4}</script>
<script type="module" nonce="{0}">import "dagor/{5}.js";</script>
</body>
</html>
)",
        sha256(json).substr(0, 32), live ? "; connect-src 'self'" : "",
        styles_of(fmt::format("{}.css", name)), without_tags(json),
        import_map_of(fmt::format("{}.js", name)), name);
}

} // namespace dagor::host
