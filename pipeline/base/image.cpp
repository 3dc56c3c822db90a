#include "pipeline/base/image.hpp"

#include <openssl/evp.h>
#include <png.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace xq {
namespace {

constexpr unsigned max_png_side = 4096;

std::string write_png(png_image& png, const void* pixels, const void* palette) {
    png.version = PNG_IMAGE_VERSION;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, pixels, 0, palette) == 0) {
        throw std::runtime_error(std::string("cannot encode a PNG: ") + png.message);
    }
    bytes.resize(size);
    return bytes;
}

struct PngInput {
    std::string_view rest;
    std::string error;
    Image image;
    std::vector<png_bytep> rows;
};

void read_png_bytes(png_structp png, png_bytep into, png_size_t count) {
    auto& rest = static_cast<PngInput*>(png_get_io_ptr(png))->rest;
    if (count > rest.size()) {
        png_error(png, "the file ends too soon");
    }
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), count));
}

void on_png_error(png_structp png, png_const_charp message) {
    static_cast<PngInput*>(png_get_error_ptr(png))->error = message;
    png_longjmp(png, 1);
}

// libpng's simple reader would correct gamma and so change the artist's colours. This one keeps the stored values.
bool read_png(png_structp png, png_infop info, PngInput& input) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    png_set_read_fn(png, &input, read_png_bytes);
    png_set_user_limits(png, max_png_side, max_png_side);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_set_interlace_handling(png);
    png_read_update_info(png, info);
    input.image =
        Image(static_cast<int>(png_get_image_width(png, info)), static_cast<int>(png_get_image_height(png, info)));
    for (int y = 0; y < input.image.height; ++y) {
        input.rows.push_back(&input.image.at(0, y).r);
    }
    png_read_image(png, input.rows.data());
    return true;
}

}  // namespace

std::optional<Rgba> parse_colour(std::string_view text) {
    unsigned value = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, value, 16).ptr != end) {
        return std::nullopt;
    }
    return Rgba{static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
                static_cast<std::uint8_t>(value), 255};
}

Image enlarge(const Image& image, int factor) {
    Image large(image.width * factor, image.height * factor);
    for (int y = 0; y < large.height; ++y) {
        for (int x = 0; x < large.width; ++x) {
            large.at(x, y) = image.at(x / factor, y / factor);
        }
    }
    return large;
}

std::string encode_png(const Image& image) {
    png_image png{};
    png.width = image.width;
    png.height = image.height;
    png.format = PNG_FORMAT_RGBA;
    return write_png(png, image.pixels.data(), nullptr);
}

std::string encode_png(const Bitmap& bitmap, const std::vector<Rgba>& palette) {
    png_image png{};
    png.width = bitmap.width;
    png.height = bitmap.height;
    png.format = PNG_FORMAT_RGBA_COLORMAP;
    png.flags = PNG_IMAGE_FLAG_FAST;
    png.colormap_entries = palette.size();
    return write_png(png, bitmap.pixels.data(), palette.data());
}

std::string encode_small_png(const Image& image) {
    constexpr std::size_t most_colours = 256;
    Bitmap bitmap(image.width, image.height);
    std::vector<Rgba> palette;
    for (std::size_t i = 0, index = 0; i < image.pixels.size(); ++i) {
        if (i == 0 || image.pixels[i] != palette[index]) {
            index = std::ranges::find(palette, image.pixels[i]) - palette.begin();
        }
        if (index == most_colours) {
            return encode_png(image);
        }
        if (index == palette.size()) {
            palette.push_back(image.pixels[i]);
        }
        bitmap.pixels[i] = static_cast<std::uint8_t>(index);
    }
    return encode_png(bitmap, palette);
}

std::optional<Image> decode_png(std::string_view bytes, std::string& error) {
    PngInput input{bytes};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &input, on_png_error, [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);
    const bool read = read_png(png, info, input);
    png_destroy_read_struct(&png, &info, nullptr);
    if (!read) {
        error = input.error;
        return std::nullopt;
    }
    return std::move(input.image);
}

void append_data_url(std::string& text, std::string_view media_type, std::string_view bytes) {
    const auto start = text.append("data:").append(media_type).append(";base64,").size();
    text.resize(start + (bytes.size() + 2) / 3 * 4);
    EVP_EncodeBlock(reinterpret_cast<unsigned char*>(&text[start]),
                    reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<int>(bytes.size()));
}

std::string data_url(std::string_view media_type, std::string_view bytes) {
    std::string url;
    append_data_url(url, media_type, bytes);
    return url;
}

}  // namespace xq
