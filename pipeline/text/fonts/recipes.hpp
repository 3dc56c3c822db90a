// Glyphs made from data: fonts/glyphs.yaml and fonts/icons.yaml.
#pragma once

#include <string>
#include <vector>

#include "pipeline/base/yaml.hpp"
#include "pipeline/text/fonts/font.hpp"

namespace xq {

struct Icon {
    std::string name;
    Glyph glyph;
};

/// Adds each recipe's glyph to the font that it names.
void compose_glyphs(const yaml::Node& root, const std::vector<Font*>& fonts, Findings& findings);

[[nodiscard]] std::vector<Icon> read_icons(const yaml::Node& root, Findings& findings);

}  // namespace xq
