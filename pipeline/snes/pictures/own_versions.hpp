// A language's own versions of backdrops and insets.
#pragma once

#include "pipeline/base/yaml.hpp"
#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/pictures/catalogue.hpp"

namespace xq::art {

inline constexpr std::string_view own_version_mark = "--";
/// In place of a language's tag: for all that are written from right to left.
inline constexpr std::string_view right_to_left_tag = "rtl";

/// The name of the picture that stands in for another in that language.
[[nodiscard]] inline std::string own_name(const std::string& picture, std::string_view tag) {
    return picture + std::string(own_version_mark) + id_of(tag);
}

/// The name of the file in art/ that replaces this picture: "logo.ar.png" for "logo--ar".
[[nodiscard]] std::string png_name(std::string picture);

/// Whether it is named like "logo.ar.png".
[[nodiscard]] bool is_own_png(const NamedBytes& file);

/// Adds a recipe for each picture that a file with `language:` draws anew or changes a part of, and for each such PNG.
void add_own_versions(const std::vector<const yaml::Node*>& files, const std::vector<const NamedBytes*>& pngs,
                      Catalogue& catalogue, Findings& findings);

}  // namespace xq::art
