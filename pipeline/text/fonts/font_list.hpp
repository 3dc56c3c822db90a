// fonts/fonts.yaml: what each font is, and where it can be had.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/base/yaml.hpp"

namespace xq {

inline constexpr int default_font_size = 12;
inline constexpr int min_font_size = 6;
inline constexpr int max_font_size = 32;
inline constexpr int max_font_offset = 16;

struct NpmSource {
    std::string package;
    std::string sha256;  ///< The tarball's.
    std::string path;    ///< Within the tarball: the font file, or a substitute's folder of WOFF2 slices.
};

struct FontSubstitute {
    std::string name;
    NpmSource npm;
};

struct FontSpec {
    std::string id;
    std::string name;
    std::string file;
    std::string sha256;  ///< Empty for a user's own font, which is taken as it is.
    std::string url;
    std::optional<NpmSource> npm;
    std::optional<FontSubstitute> substitute;
    int size = default_font_size;
    int offset = 0;  ///< Pixels down.
    Location where;
};

[[nodiscard]] std::vector<FontSpec> read_font_list(const yaml::Node& root, Findings& findings);

}  // namespace xq
