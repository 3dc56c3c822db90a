// Pictures to the blobs and tables that engine/gfx reads. Each function also fills in its pictures' figures.
#pragma once

#include "pipeline/snes/pictures/picture.hpp"
#include "pipeline/snes/stage.hpp"

namespace xq::art {

/// BG1 and BG2 share 1024 tiles, and the windows keep the first 32.
inline constexpr int background_tiles = 1024;
inline constexpr int window_tiles = 32;
inline constexpr int sprite_sheet_tiles = 256;
inline constexpr const char* windows_blob = "art_windows";

/// A backdrop or an inset, as one blob. Empty after an error.
[[nodiscard]] std::string convert_background(Picture& picture, Findings& findings);

[[nodiscard]] StageOutput convert_backdrops(const Pictures& pictures);
[[nodiscard]] StageOutput convert_insets(const Pictures& pictures);
[[nodiscard]] StageOutput convert_windows(const Pictures& pictures);
/// Each style's picture, from the blob.
[[nodiscard]] std::vector<Image> decode_windows(std::string_view blob);
/// The constants WIDTH_OF_name and HEIGHT_OF_name give the least room, centred on a sprite, that holds all of it.
[[nodiscard]] StageOutput convert_sprites(const Pictures& pictures);
/// One blob for all the faces of a portrait, and a constant with `portrait_prefix` that says it is there. The first
/// face stands in for those that are not drawn.
[[nodiscard]] StageOutput convert_portraits(const Pictures& pictures, const std::vector<std::string>& face_names);
inline constexpr const char* portrait_prefix = "PORTRAIT_OF";
[[nodiscard]] std::string portrait_name(std::string_view portrait, std::string_view face);
[[nodiscard]] std::string portrait_blob(std::string_view portrait);

/// Assembly for a table of the blobs' 24-bit addresses.
[[nodiscard]] std::string address_table(std::string_view label, const Files& blobs);

}  // namespace xq::art
