#include "pipeline/snes/verify/proof_reader.hpp"

#include <stdexcept>

#include "pipeline/base/bytes.hpp"

namespace xq {

namespace button = host::button;

ProofReader::ProofReader(const host::Cartridge& cartridge, int language)
    : console_(cartridge, host::Core::performance), language_(language) {
    wait_until([&] { return console_.word("screen_brightness") != 0; });
    // An author's own title need have no way into the viewer.
    skip_to(0);
}

void ProofReader::wait_until(const std::function<bool()>& condition) {
    constexpr int patience = 300;
    if (!console_.run_until(condition, patience)) {
        throw std::runtime_error("the cartridge does not answer the pad");
    }
}

const host::Screen& ProofReader::read_page() {
    wait_until([&] { return console_.word("proof_shown") != shown_; });
    shown_ = console_.word("proof_shown");
    place_ = console_.word("proof_place");
    page_ = console_.word("proof_page");
    // Two buttons go on, so taking turns makes a press of each without a frame to let go. It is read after the picture.
    console_.hold(shown_ % 2 == 0 ? button::a : button::right);
    console_.run();
    return console_.screen();
}

const host::Screen& ProofReader::read_still_page() {
    // Figures rest for 8 frames of every 16, and show a frame or two after they are drawn.
    const auto is_resting = [&] {
        return console_.word("frame_count") % 16 >= 10 && console_.word("frame_count") % 16 < 15;
    };
    wait_until([&] { return console_.word("proof_shown") != shown_ && is_resting(); });
    return read_page();
}

void ProofReader::skip_to(int place) {
    console_.hold(0);
    console_.enter_scene("proof_viewer_at", {.a = place, .x = language_});
    shown_ = console_.word("proof_shown");
}

std::string rom_starting_at(const host::Cartridge& cartridge, int language, int place) {
    std::string rom = cartridge.rom;
    set_u16(rom, host::rom_offset(cartridge.symbols.at("boot_proof_language")), language);
    set_u16(rom, host::rom_offset(cartridge.symbols.at("boot_proof_place")), place);
    return rom;
}

}  // namespace xq
