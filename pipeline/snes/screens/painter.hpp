// Pictures a staged screen from the art and the layout alone, with the pixels that the proof viewer shows. It needs no
// assembler and no emulator, so a project with errors has its pictures too.
#pragma once

#include <map>

#include "pipeline/snes/screens/layers.hpp"
#include "pipeline/text/layout/page.hpp"

namespace xq::screens {

/// For one thread at a time.
class ScreenPainter {
public:
    /// `pictures` are StageOutput::pictures. All the arguments have to outlast the painter.
    ScreenPainter(const Project& project, const Staging& staging, const Files& pictures);

    /// The screen without any text.
    [[nodiscard]] Image ground(const Place& place, const Language& language);

    /// The screen with a page of the place's string, and the first page of each of its neighbours. Ink that overflows
    /// is drawn as far as the screen reaches.
    [[nodiscard]] Image picture(const Place& place, const LanguageLayout& layout, int in_case = 0, int page = 0);

private:
    [[nodiscard]] const Image& art(const std::string& name);
    void paint(const Layer& layer, const std::string& backdrop, Image& screen);

    const Project& project_;
    const Staging& staging_;
    const Files& pictures_;
    std::map<std::string, Image> art_;
    std::map<std::pair<int, const Language*>, Image> grounds_;  ///< By stage.
};

}  // namespace xq::screens
