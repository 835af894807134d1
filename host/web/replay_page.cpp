#include "host/web/replay_page.hpp"

#include "host/base/json.hpp"
#include "host/web/page.hpp"

#include <string>

namespace dagor::host {

void ReplayPage::add(const Replay& replay, const std::string& label, bool with_analysis) {
    if (album_.positions() >= max_positions) {
        ++left_out_;
        return;
    }
    Viewing viewing{.label = label};
    if (with_analysis && !replay.game.rules().has_secrets()) {
        viewing.verdicts = analyze(replay);
    }
    album_.add(replay, viewing);
}

std::string ReplayPage::html() const {
    return html_page("replay", album_.json({{"leftOut", left_out_}}));
}

} // namespace dagor::host
