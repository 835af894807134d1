// A compact form for scenes. Each item is written once and has a number. A frame lists the numbers
// of one scene's items. A run that is also in the previous frame is written as [start, length].
#pragma once

#include <dagor/scene.hpp>

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace dagor::host {

class ItemTable {
public:
    using Numbers = std::vector<unsigned>;

    /// An item of a kind that this host does not know is left out.
    Numbers numbers_of(std::span<const Item> items);

    /// For a game that has no scenes.
    Numbers numbers_of_drawing(const std::string& drawing);

    /// A JSON array.
    std::string json() const { return "[" + json_ + "]"; }

private:
    unsigned number_of(const Item& item, std::string_view kind);

    std::unordered_map<std::string, unsigned> numbers_;
    std::string key_;
    std::string json_;
};

/// A JSON array.
std::string frame_json(const ItemTable::Numbers& frame, const ItemTable::Numbers& before);

} // namespace dagor::host
