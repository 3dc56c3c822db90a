// What lies behind the text, from the cartridge's own tiles.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "pipeline/snes/screens/staging.hpp"

namespace xq::screens {

/// The ratio of the lighter colour's luminance to the darker's, as WCAG 2 defines it: from 1 to 21.
[[nodiscard]] double contrast(Rgba a, Rgba b);

/// From a place within a window to the place within its three tiles.
[[nodiscard]] int within_tiles(int at, int length);

class Scenery {
public:
    /// `blob` gives a blob's bytes by its name.
    explicit Scenery(std::function<std::string_view(const std::string&)> blob);

    /// The pixels of `area`: the frame's, or the backdrop's if the frame is painted there.
    [[nodiscard]] Image ground(const Rect& area, const Frame& frame, const std::string& backdrop);

private:
    std::function<std::string_view(const std::string&)> blob_;
    std::vector<Image> windows_;  ///< By style.
    std::map<std::string, Image> backdrops_;
};

}  // namespace xq::screens
