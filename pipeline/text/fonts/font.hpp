#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "pipeline/text/fonts/face.hpp"

namespace xq {

/// A font as a chain names it: its faces, and the glyphs that recipes add to it.
struct Font {
    std::string id;
    std::string name;
    std::string sha256;
    int size = 0;
    int offset = 0;
    bool narrow = false;
    std::vector<std::unique_ptr<Face>> faces;
    std::map<char32_t, Glyph> composed;

    /// Null if the font lacks the character.
    [[nodiscard]] const Glyph* find(char32_t character) const {
        if (const auto found = composed.find(character); found != composed.end()) {
            return &found->second;
        }
        for (const auto& face : faces) {
            if (const Glyph* glyph = face->find(character)) {
                return glyph;
            }
        }
        return nullptr;
    }
};

}  // namespace xq
