// Finds XML elements whatever namespace prefix a tool has given them.
#pragma once

#include <pugixml.hpp>
#include <string_view>
#include <vector>

namespace xq::exchange {

inline constexpr unsigned keeping_spaces = pugi::parse_default | pugi::parse_ws_pcdata;
/// Starts the XLIFF note that holds `was`.
inline constexpr std::string_view earlier_source_label = "The source was: ";

[[nodiscard]] inline std::string_view local_name(const pugi::xml_node& node) {
    const std::string_view name = node.name();
    return name.substr(name.find(':') + 1);
}

[[nodiscard]] inline pugi::xml_node child_named(const pugi::xml_node& node, std::string_view name) {
    return node.find_child([&](const pugi::xml_node& child) { return local_name(child) == name; });
}

[[nodiscard]] inline std::vector<pugi::xml_node> children_named(const pugi::xml_node& node, std::string_view name) {
    std::vector<pugi::xml_node> children(node.begin(), node.end());
    std::erase_if(children, [&](const pugi::xml_node& child) { return local_name(child) != name; });
    return children;
}

[[nodiscard]] inline std::string_view attribute_of(const pugi::xml_node& node, const char* name) {
    return node.attribute(name).value();
}

}  // namespace xq::exchange
