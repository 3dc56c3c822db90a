// Judges a cartridge's screens as a player reaches them, and as the proof viewer stages them.
#pragma once

#include <map>

#include "pipeline/project/loaded_text.hpp"
#include "rom/host/cartridge.hpp"

namespace xq::test {

using SpritesByScreen = std::map<std::string, std::vector<Rect>>;

/// Plays to each screen, in the first language. Fails the test unless each slot in use shows, on its window's ground
/// and under nothing, exactly one of the pages that the engine's needs say it may.
SpritesByScreen check_real_screens(const host::Cartridge& cartridge, const LoadedText& text);

/// Fails the test for each finding of `verify`.
void check_staged_screens(const host::Cartridge& cartridge, const LoadedText& text, const Language& language);

}  // namespace xq::test
