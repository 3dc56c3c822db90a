// The report's gallery, as fragments of HTML. The page gives each image the picture that its `alt` names.
#pragma once

#include "pipeline/snes/pictures/picture.hpp"

namespace xq::art {

/// For StageOutput::pictures.
[[nodiscard]] Files picture_files(const std::vector<Picture>& pictures);

/// Every picture, and each backdrop's use of video memory and palettes.
[[nodiscard]] std::string write_gallery(const std::vector<Picture>& pictures);

/// A heading and its pictures.
[[nodiscard]] std::string write_gallery_section(std::string_view heading, const std::vector<const Picture*>& pictures);

}  // namespace xq::art
