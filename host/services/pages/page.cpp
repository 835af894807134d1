#include "pages/page.hpp"

#include "base/hash.hpp"
#include "pages/assets.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

/// Adds a file after those that it imports, each once. An import is one line, and a name has one
/// meaning in all the scripts, so modules that are joined end to end need no more than this.
void bundle(std::string_view name, std::set<std::string_view>& taken, std::string& text) {
    const auto asset = std::ranges::find(assets(), name, &Asset::name);
    if (asset == assets().end()) {
        throw std::logic_error(fmt::format("host/services/pages/assets has no {}", name));
    }
    if (!taken.insert(name).second) {
        return;
    }
    for (const std::string_view line : split(asset->text, '\n')) {
        if (line.starts_with("import ") || line.starts_with("@import ")) {
            bundle(split(line, '"').at(1).substr(std::string_view("./").size()), taken, text);
        } else {
            text.append(line).append("\n");
        }
    }
}

std::string bundled(const std::string& name) {
    std::set<std::string_view> taken;
    std::string text;
    bundle(name, taken, text);
    return text;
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
    // The nonce follows from the data, so the same data give the same page and yet cannot hold it.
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
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="data">{3}</script>
<script type="module" nonce="{0}">
{4}</script>
</body>
</html>
)",
        sha256(json).substr(0, 32), live ? "; connect-src 'self'" : "",
        bundled(fmt::format("{}.css", name)), without_tags(json),
        bundled(fmt::format("{}.js", name)));
}

} // namespace dagor::host
