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

inline constexpr const char* font_file_advice =
    "use a whole TrueType or OpenType file, a PNG sheet, or a BDF, PCF or OTB font of up to 32 px in Unicode or an "
    "8-bit encoding";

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
    int offset = 0;       ///< Pixels down.
    bool narrow = false;  ///< It is for narrow chains, and is not opened until one names it.
    Location where;
    std::vector<FontSpec> same_package;  ///< The other fonts that its download brings.
};

/// "" for no node, or with a finding.
[[nodiscard]] std::string read_digest(const yaml::Node* node, Findings& findings);

[[nodiscard]] std::vector<FontSpec> read_font_list(const yaml::Node& root, Findings& findings);

}  // namespace xq
