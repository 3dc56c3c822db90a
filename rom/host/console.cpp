#include "rom/host/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "pipeline/base/bytes.hpp"

namespace xq::host {
namespace {

constexpr int wram_address = 0x7E0000;
constexpr int low_wram_size = 0x2000;
constexpr int sram_start = 0x6000;
constexpr int sram_bank_size = 0x2000;
constexpr int rom_start = 0x8000;

// Reset takes just over four frames to clear WRAM and VRAM. Until then the engine's variables are noise.
constexpr int reset_frames = 5;
constexpr int mailbox_patience = 600;

bool is_wram_bank(int address) {
    return address >> 17 == wram_address >> 17;
}

bool is_rom(int address) {
    return !is_wram_bank(address) && (address & (0x400000 | rom_start)) != 0;
}

}  // namespace

Console::Console(Cartridge cartridge, Core core, std::string_view sram)
    : cartridge_(std::move(cartridge)), core_(core) {
    power_on(sram);
}

void Console::power_on(std::string_view sram) {
    emulator_.reset();
    signals_ = {};
    emulator_ = std::make_unique<Emulator>(cartridge_.rom, core_, signals_);
    const std::span<char> battery = memory(Memory::sram);
    std::copy_n(sram.begin(), std::min(sram.size(), battery.size()), battery.begin());
    for (int frame = 0; frame < reset_frames; ++frame) {
        emulator_->run_frame();
    }
}

void Console::power_cycle() {
    const std::span<char> battery = memory(Memory::sram);
    power_on(std::string(battery.begin(), battery.end()));
}

void Console::run(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        emulator_->run_frame();
        ++frames_run_;
        if (const int crash = word("crash_address") | byte("crash_address", 2) << 16; crash != 0) {
            const int brk = crash - 2;
            throw std::runtime_error(
                fmt::format("the cartridge crashed at ${:06X} ({})", brk, cartridge_.symbols.describe(brk)));
        }
    }
}

bool Console::run_until(const std::function<bool()>& condition, int max_frames) {
    for (int frame = 0; !condition(); ++frame) {
        if (frame == max_frames) {
            return false;
        }
        run();
    }
    return true;
}

void Console::press(int buttons, int pad) {
    const int held = signals_.pads.at(pad);
    hold(held | buttons, pad);
    run(2);
    hold(held & ~buttons, pad);
    run(2);
}

Image Console::screenshot() const {
    return to_image(screen());
}

std::vector<std::int16_t> Console::record(int frames) {
    signals_.recording = true;
    run(frames);
    signals_.recording = false;
    return std::exchange(signals_.audio, {});
}

std::span<char> Console::ram_at(int address, std::size_t size) const {
    const int in_bank = address & 0xFFFF;
    std::span<char> rest;
    if (is_wram_bank(address)) {
        rest = memory(Memory::wram).subspan(address - wram_address);
    } else if (!is_rom(address) && in_bank < low_wram_size) {
        rest = memory(Memory::wram).subspan(in_bank);
    } else if (!is_rom(address) && in_bank >= sram_start) {
        const std::span<char> battery = memory(Memory::sram);
        rest = battery.subspan(((address >> 16) * sram_bank_size + in_bank - sram_start) % battery.size());
    }
    if (size > rest.size()) {
        throw std::out_of_range(fmt::format("the {} bytes at ${:06X} are not RAM", size, address));
    }
    return rest.first(size);
}

std::string Console::read(int address, int size) const {
    if (is_rom(address)) {
        return cartridge_.rom.substr(cartridge_.offset_of(address), size);
    }
    const std::span<char> ram = ram_at(address, size);
    return {ram.begin(), ram.end()};
}

void Console::write(int address, std::string_view bytes) {
    std::copy(bytes.begin(), bytes.end(), ram_at(address, bytes.size()).begin());
}

int Console::byte(std::string_view name, int offset) const {
    return get_u8(read(symbol(name) + offset, 1), 0);
}

int Console::word(std::string_view name, int offset) const {
    return get_u16(read(symbol(name) + offset, 2), 0);
}

void Console::set_byte(std::string_view name, int value, int offset) {
    write(symbol(name) + offset, std::string(1, static_cast<char>(value)));
}

void Console::set_word(std::string_view name, int value, int offset) {
    set_byte(name, value, offset);
    set_byte(name, value >> 8, offset + 1);
}

void Console::post(std::string_view request, std::string_view routine, Registers arguments) {
    set_word("host_routine", symbol(routine));
    set_byte("host_routine", symbol(routine) >> 16, 2);
    set_word("host_a", arguments.a);
    set_word("host_x", arguments.x);
    set_word("host_y", arguments.y);
    set_word("host_request", symbol(request));
    if (!run_until([&] { return word("host_request") == 0; }, mailbox_patience)) {
        throw std::runtime_error("the cartridge does not answer");
    }
}

void Console::start_call(std::string_view routine, Registers arguments) {
    post("HOST_THINK", routine, arguments);
}

CallResult Console::call(std::string_view routine, Registers arguments, int max_frames) {
    start_call(routine, arguments);
    const long start = frames_run_;
    if (!run_until([&] { return word("thinker_busy") == 0; }, max_frames)) {
        throw std::runtime_error(fmt::format("{} has not returned after {} frames", routine, max_frames));
    }
    return {word("thinker_a"), word("thinker_x"), word("thinker_y"), (byte("thinker_p") & 1) != 0,
            static_cast<int>(frames_run_ - start) + 1};
}

void Console::enter_scene(std::string_view routine, Registers arguments) {
    post("HOST_SCENE", routine, arguments);
}

Image to_image(const Screen& screen) {
    Image image(screen.width, screen.height);
    std::transform(screen.pixels.begin(), screen.pixels.end(), image.pixels.begin(), from_bgr15);
    return image;
}

}  // namespace xq::host
