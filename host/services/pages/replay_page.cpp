#include "pages/replay_page.hpp"

#include "base/json.hpp"
#include "pages/page.hpp"

#include <string>

namespace dagor::host {

void ReplayPage::add(const Replay& replay, const std::string& label, bool with_analysis) {
    if (bundle_.positions() >= max_positions) {
        ++left_out_;
        return;
    }
    Viewing viewing{.label = label};
    if (with_analysis && !replay.game.rules().has_secrets()) {
        viewing.verdicts = analyzer_.analyze(replay);
    }
    bundle_.add(replay, viewing);
}

std::string ReplayPage::html() const {
    return html_page("replay", bundle_.json({{"leftOut", left_out_}}));
}

} // namespace dagor::host
