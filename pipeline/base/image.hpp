// Pictures in memory, and PNG.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace xq {

struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    auto operator<=>(const Rgba&) const = default;
    bool operator==(const Rgba& other) const {
        return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
    }
};

/// Reads "#rrggbb".
[[nodiscard]] std::optional<Rgba> parse_colour(std::string_view text);

/// The colour as a display with this many bits a channel, from 4 to 8, shows it.
[[nodiscard]] constexpr Rgba with_depth(Rgba colour, int bits) {
    const auto channel = [&](int level) {
        return static_cast<std::uint8_t>((level & (0xFF00 >> bits)) | level >> bits);
    };
    return {channel(colour.r), channel(colour.g), channel(colour.b), 255};
}

template <typename Pixel>
struct Grid {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    Grid() = default;
    Grid(int columns, int rows, Pixel fill = {})
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    [[nodiscard]] bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
    [[nodiscard]] Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    [[nodiscard]] const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    bool operator==(const Grid&) const = default;
};

using Image = Grid<Rgba>;

/// One byte a pixel; 0 is empty.
using Bitmap = Grid<std::uint8_t>;

[[nodiscard]] Image enlarge(const Image& image, int factor);

[[nodiscard]] std::string encode_png(const Image& image);

/// An indexed PNG, in which each of the bitmap's bytes picks from the palette.
[[nodiscard]] std::string encode_png(const Bitmap& bitmap, const std::vector<Rgba>& palette);

/// Indexed, if the picture has few enough colours.
[[nodiscard]] std::string encode_small_png(const Image& image);

/// Reads any kind of PNG of up to 4096×4096. On failure gives nothing, and the cause in `error`.
[[nodiscard]] std::optional<Image> decode_png(std::string_view bytes, std::string& error);

/// A "data:" address, for a page that must work as one file.
[[nodiscard]] std::string data_url(std::string_view media_type, std::string_view bytes);
void append_data_url(std::string& text, std::string_view media_type, std::string_view bytes);

}  // namespace xq
