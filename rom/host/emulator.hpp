// One bsnes-mercury libretro core with a ROM in it. It knows nothing of the engine; see console.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "pipeline/base/image.hpp"
#include "pipeline/snes/colour.hpp"

namespace xq::host {

/// Count frames on `balanced`. `performance` is quicker, and starts with zeros in WRAM where the others have noise.
enum class Core { performance, balanced, accuracy };

enum class Memory { sram, wram, vram };

/// The console's 15-bit colours, 0bbbbbgggggrrrrr.
using Screen = Grid<std::uint16_t>;

inline constexpr int screen_width = 256;
inline constexpr int screen_height = 224;
inline constexpr double frames_per_second = 60.0988;
inline constexpr double samples_per_second = 32040.5;

/// What goes into the core and comes out of it in a frame.
struct Signals {
    std::array<int, 2> pads = {};  ///< As the console reads them: B is bit 15.
    Screen screen{screen_width, screen_height};
    bool recording = false;
    std::vector<std::int16_t> audio;  ///< Left and right in turn.
};

/// Any number can exist at once, each on the thread that made it.
class Emulator {
public:
    /// Throws CannotRun if the core is not installed. It is looked for in $XQPACK_CORE_DIR, or the system's folders.
    Emulator(std::string_view rom, Core core, Signals& signals);
    ~Emulator();
    Emulator(const Emulator&) = delete;
    Emulator& operator=(const Emulator&) = delete;

    void run_frame();
    [[nodiscard]] std::span<char> memory(Memory kind) const;

private:
    std::unique_ptr<void, int (*)(void*)> library_;
    Signals& signals_;
    void (*run_)();
    std::array<std::span<char>, 3> memories_;
};

}  // namespace xq::host
