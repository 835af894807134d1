// A page is one file that asks the network for nothing: its styles, its script and its data.
#pragma once

#include <string>
#include <string_view>

namespace dagor::host {

/// The page that assets/NAME.js and assets/NAME.css make, with all that they import. The script
/// finds `json` in the element `data`. Only a `live` page may call the server that it came from.
std::string html_page(std::string_view name, std::string_view json, bool live = false);

} // namespace dagor::host
