// Getting about the cartridge by pad.
#pragma once

#include <string>
#include <vector>

#include "tests/engine/scenes/story/save_file.hpp"
#include "tests/support/cartridge/cartridge.hpp"

namespace xq::test {

inline const std::vector<std::string> chapter_ids = {"big-hat", "long-way-round", "tea-tent",
                                                     "river",   "letter",         "new-recruits"};

/// A save in which the first chapters are won.
[[nodiscard]] Save after_chapters(int count);

/// Presses, and waits until the screen has answered.
void tap(host::Console& console, int buttons, int times = 1);

/// `label` is as in TEXT_HALL_STORY.
[[nodiscard]] bool chosen_in_hall(const host::Console& console, const std::string& label);
void choose_in_hall(host::Console& console, const std::string& label);
void open_from_title(host::Console& console, const std::string& label);

[[nodiscard]] bool in_scene(const host::Console& console);
[[nodiscard]] bool in_question(const host::Console& console);

/// Presses A through a story scene, and gives the pages that it had.
int read_scene(host::Console& console);
/// Presses Start in a story scene.
void skip_scene(host::Console& console);
/// Counted from 0.
void answer(host::Console& console, int item);
/// Closes the card that shows before the first game of each kind, and waits for the game.
void await_game(host::Console& console);
/// Goes on from the end of a game to the scene that follows.
void leave_result(host::Console& console);

}  // namespace xq::test
