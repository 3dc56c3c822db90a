// The cartridge in a console: pads in, pictures and sound out, and its memory and routines by name.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "rom/host/cartridge.hpp"
#include "rom/host/emulator.hpp"

namespace xq::host {

namespace button {
inline constexpr int b = 0x8000, y = 0x4000, select = 0x2000, start = 0x1000;
inline constexpr int up = 0x0800, down = 0x0400, left = 0x0200, right = 0x0100;
inline constexpr int a = 0x0080, x = 0x0040, l = 0x0020, r = 0x0010;
}  // namespace button

struct Registers {
    int a = 0;
    int x = 0;
    int y = 0;
};

struct CallResult {
    int a = 0;
    int x = 0;
    int y = 0;
    bool carry = false;
    int frames = 0;  ///< In which the routine ran; at least 1.
};

class Console {
public:
    /// Switches on, and runs until the engine has cleared memory. `sram` is the battery's content; empty is a new one.
    explicit Console(Cartridge cartridge, Core core = Core::balanced, std::string_view sram = {});
    // The emulator points into this object.
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// Off and on again: only SRAM lasts.
    void power_cycle();

    /// Throws std::runtime_error, naming the place, if the engine crashes. So does everything else that runs frames.
    void run(int frames = 1);
    /// Runs until the condition holds, and says whether it did in time.
    [[nodiscard]] bool run_until(const std::function<bool()>& condition, int max_frames);
    [[nodiscard]] long frames_run() const { return frames_run_; }

    /// Holds exactly these buttons from now on. Pads count from 0.
    void hold(int buttons, int pad = 0) { signals_.pads.at(pad) = buttons; }
    /// Down for two frames, then up for two.
    void press(int buttons, int pad = 0);

    [[nodiscard]] const Screen& screen() const { return signals_.screen; }
    [[nodiscard]] Image screenshot() const;
    /// Runs, and gives the sound of those frames: left and right in turn, at samples_per_second.
    [[nodiscard]] std::vector<std::int16_t> record(int frames);

    [[nodiscard]] const Cartridge& cartridge() const { return cartridge_; }
    [[nodiscard]] int symbol(std::string_view name) const { return cartridge_.symbols.at(name); }

    // By CPU address, in WRAM, SRAM or (to read) ROM.
    [[nodiscard]] std::string read(int address, int size) const;
    void write(int address, std::string_view bytes);

    // By symbol.
    [[nodiscard]] std::string bytes(std::string_view name, int size) const { return read(symbol(name), size); }
    [[nodiscard]] int byte(std::string_view name, int offset = 0) const;
    [[nodiscard]] int word(std::string_view name, int offset = 0) const;
    void set_bytes(std::string_view name, std::string_view bytes) { write(symbol(name), bytes); }
    void set_byte(std::string_view name, int value, int offset = 0);
    void set_word(std::string_view name, int value, int offset = 0);

    [[nodiscard]] std::span<char> memory(Memory kind) const { return emulator_->memory(kind); }

    /// Runs a routine as the thinker until it returns. Throws std::runtime_error if it takes longer than max_frames.
    CallResult call(std::string_view routine, Registers arguments = {}, int max_frames = 36'000);
    /// Starts it and returns; it has ended when the word `thinker_busy` is 0.
    void start_call(std::string_view routine, Registers arguments = {});
    /// Leaves the present scene, and runs a routine as the frame task. If that returns, the title follows.
    void enter_scene(std::string_view routine, Registers arguments = {});

private:
    void power_on(std::string_view sram);
    void post(std::string_view request, std::string_view routine, Registers arguments);
    [[nodiscard]] std::span<char> ram_at(int address, std::size_t size) const;

    Cartridge cartridge_;
    Core core_;
    Signals signals_;
    std::unique_ptr<Emulator> emulator_;
    long frames_run_ = 0;
};

[[nodiscard]] Image to_image(const Screen& screen);

}  // namespace xq::host
