// Stored games as one page, to step through.
#pragma once

#include "pages/replay_bundle.hpp"

#include <cstddef>
#include <string>

namespace dagor::host {

class ReplayPage {
public:
    /// Once a page has this many, it takes no further game.
    static constexpr std::size_t max_positions = 100'000;

    /// `label` tells it from the page's other games. A game with secrets gets no analysis.
    void add(const Replay& replay, const std::string& label, bool with_analysis);

    std::size_t games() const { return bundle_.games(); }
    std::size_t left_out() const { return left_out_; }

    std::string html() const;

private:
    Analyzer analyzer_;
    ReplayBundle bundle_;
    std::size_t left_out_ = 0;
};

} // namespace dagor::host
