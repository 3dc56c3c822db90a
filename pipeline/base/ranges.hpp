// What C++23 has as std::ranges::to.
#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <type_traits>
#include <vector>

namespace xq {

/// What `make` gives for each of the things, in their order. It may be a member: `mapped(boxes, &Box::name)`.
template <typename Things, typename Make>
[[nodiscard]] auto mapped(Things&& things, const Make& make) {
    std::vector<std::remove_cvref_t<std::invoke_result_t<Make, decltype(*std::begin(things))>>> made;
    made.reserve(std::size(things));
    for (auto& thing : things) {
        made.push_back(std::invoke(make, thing));
    }
    return made;
}

/// The things for which `is_kept` holds, in a container of the same kind.
template <typename Things, typename Test>
[[nodiscard]] Things filtered(const Things& things, const Test& is_kept) {
    Things kept;
    std::ranges::copy_if(things, std::back_inserter(kept), is_kept);
    return kept;
}

template <typename Map>
[[nodiscard]] auto keys_of(const Map& map) {
    return mapped(map, [](const auto& entry) { return entry.first; });
}

/// Null if the map lacks the key.
template <typename Map, typename Key>
[[nodiscard]] const auto* find_in(const Map& map, const Key& key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

}  // namespace xq
