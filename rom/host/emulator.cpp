#include "rom/host/emulator.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <libretro.h>

#include <algorithm>
#include <cstdlib>

#include "pipeline/base/files.hpp"

namespace xq::host {
namespace {

// libretro's callbacks carry no context.
thread_local Signals* running_signals = nullptr;

std::string read_core(Core core) {
    constexpr std::array names = {"performance", "balanced", "accuracy"};
    const std::string_view name = names.at(static_cast<std::size_t>(core));
    std::vector<std::filesystem::path> folders = {"/usr/lib/" XQ_LIBRARY_ARCHITECTURE "/libretro", "/usr/lib/libretro",
                                                  "/usr/lib64/libretro", "/usr/local/lib/libretro"};
    if (const char* chosen = std::getenv("XQPACK_CORE_DIR")) {
        folders = {chosen};
    }
    for (const auto& folder : folders) {
        if (auto bytes = read_file(folder / fmt::format("bsnes_mercury_{}_libretro.so", name))) {
            return std::move(*bytes);
        }
    }
    throw CannotRun(fmt::format("the emulator bsnes-mercury ({}) is not installed", name),
                    fmt::format("install libretro-bsnes-mercury-{}, or name its folder in XQPACK_CORE_DIR", name));
}

// A core keeps its state in globals, so each emulator loads a copy of its own.
void* open_core(Core core) {
    const TempDir folder;
    const std::filesystem::path copy = folder.path() / "core.so";
    write_file(copy, read_core(core));
    void* library = dlopen(copy.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) {
        throw CannotRun(fmt::format("cannot load the emulator: {}", dlerror()),
                        "reinstall it, or set TMPDIR to a folder from which programs may run");
    }
    return library;
}

void drop_log(retro_log_level /*level*/, const char* /*format*/, ...) {}

bool on_environment(unsigned command, void* data) {
    if (command == RETRO_ENVIRONMENT_GET_LOG_INTERFACE) {
        static_cast<retro_log_callback*>(data)->log = drop_log;
        return true;
    }
    return command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT &&
           *static_cast<retro_pixel_format*>(data) == RETRO_PIXEL_FORMAT_XRGB8888;
}

// The accuracy core doubles each pixel.
void on_video(const void* data, unsigned width, unsigned height, std::size_t pitch) {
    if (data == nullptr) {
        return;
    }
    const unsigned step = width / screen_width;
    const std::size_t pixels_a_row = pitch / sizeof(std::uint32_t);
    std::uint16_t* out = running_signals->screen.pixels.data();
    for (unsigned y = 0; y < std::min<unsigned>(height, screen_height); ++y) {
        const auto* row = static_cast<const std::uint32_t*>(data) + y * pixels_a_row;
        for (unsigned x = 0; x < screen_width; ++x) {
            const std::uint32_t rgb = row[x * step];
            *out++ = (rgb >> 19 & 0x001F) | (rgb >> 6 & 0x03E0) | (rgb << 7 & 0x7C00);
        }
    }
}

std::size_t on_samples(const std::int16_t* samples, std::size_t pairs) {
    if (running_signals->recording) {
        running_signals->audio.insert(running_signals->audio.end(), samples, samples + 2 * pairs);
    }
    return pairs;
}

void on_sample(std::int16_t left, std::int16_t right) {
    const std::array pair = {left, right};
    on_samples(pair.data(), 1);
}

// libretro numbers the buttons in the order in which the pad sends them.
std::int16_t on_input(unsigned port, unsigned device, unsigned /*index*/, unsigned id) {
    const bool known = port < running_signals->pads.size() && device == RETRO_DEVICE_JOYPAD && id < 16;
    return known ? running_signals->pads[port] >> (15 - id) & 1 : 0;
}

}  // namespace

#define XQ_RETRO(name) reinterpret_cast<decltype(&(name))>(dlsym(library_.get(), #name))

Emulator::Emulator(std::string_view rom, Core core, Signals& signals)
    : library_(open_core(core), dlclose), signals_(signals), run_(XQ_RETRO(retro_run)) {
    running_signals = &signals_;
    XQ_RETRO(retro_set_environment)(on_environment);
    XQ_RETRO(retro_set_video_refresh)(on_video);
    XQ_RETRO(retro_set_audio_sample)(on_sample);
    XQ_RETRO(retro_set_audio_sample_batch)(on_samples);
    XQ_RETRO(retro_set_input_poll)([] {});
    XQ_RETRO(retro_set_input_state)(on_input);
    XQ_RETRO(retro_init)();
    const retro_game_info game = {"cartridge.sfc", rom.data(), rom.size(), nullptr};
    if (!XQ_RETRO(retro_load_game)(&game)) {
        throw CannotRun("the emulator refuses the ROM", "run `xqpack build` again");
    }
    const std::array<unsigned, 3> ids = {RETRO_MEMORY_SAVE_RAM, RETRO_MEMORY_SYSTEM_RAM, RETRO_MEMORY_VIDEO_RAM};
    for (std::size_t kind = 0; kind < ids.size(); ++kind) {
        memories_[kind] = {static_cast<char*>(XQ_RETRO(retro_get_memory_data)(ids[kind])),
                           XQ_RETRO(retro_get_memory_size)(ids[kind])};
    }
}

Emulator::~Emulator() {
    XQ_RETRO(retro_unload_game)();
    XQ_RETRO(retro_deinit)();
}

#undef XQ_RETRO

void Emulator::run_frame() {
    running_signals = &signals_;
    run_();
}

std::span<char> Emulator::memory(Memory kind) const {
    return memories_.at(static_cast<std::size_t>(kind));
}

}  // namespace xq::host
