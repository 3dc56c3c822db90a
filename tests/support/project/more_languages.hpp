#pragma once

#include "pipeline/base/files.hpp"

namespace xq::test {

/// The language.yaml of fr, de, ru, pl, th and ar. The last two use Debian's Unifont.
[[nodiscard]] inline Files more_languages() {
    const std::string unifont =
        "fonts: [{font: /usr/share/fonts/opentype/unifont/unifont.otf, size: 16}]\nascent: 14\ndescent: "
        "3\nline-height: 19\n";
    return {
        {"strings/fr/language.yaml", "name: Français\nfonts: [galmuri]\nascent: 14\nline-height: 18\nfallback: en\n"},
        {"strings/de/language.yaml", "name: Deutsch\nfonts: [{font: cubic, offset: -1}]\ndescent: 3\nfallback: en\n"},
        {"strings/ru/language.yaml", "name: Русский\nfonts: [galmuri]\nascent: 14\nline-height: 18\n"},
        {"strings/pl/language.yaml",
         "name: Polski\nfonts: [{font: cubic, offset: -1}, galmuri]\nascent: 14\ndescent: 3\n"},
        {"strings/th/language.yaml", "name: ไทย\n" + unifont},
        {"strings/ar/language.yaml", "name: العربية\n" + unifont},
    };
}

}  // namespace xq::test
