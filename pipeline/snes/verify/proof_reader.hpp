// Works the cartridge's proof viewer.
#pragma once

#include "rom/host/console.hpp"

namespace xq {

/// Each call throws std::runtime_error if the cartridge crashes or stops answering.
class ProofReader {
public:
    /// Switches on, and enters the viewer in that language.
    ProofReader(const host::Cartridge& cartridge, int language);

    /// Gives the page that is due, and asks for the next.
    const host::Screen& read_page();
    /// The same, but first waits until whatever sways is at rest, as ScreenPainter has it.
    const host::Screen& read_still_page();
    /// Of the page just read.
    [[nodiscard]] int place() const { return place_; }
    [[nodiscard]] int page() const { return page_; }

    /// Makes the first page at one of Staging::places the one that is due.
    void skip_to(int place);

private:
    void wait_until(const std::function<bool()>& condition);

    host::Console console_;
    int language_;
    int shown_ = 0;
    int place_ = 0;
    int page_ = 0;
};

/// A copy of the ROM that starts in the proof viewer, at one of Staging::places. Its checksum is left as it was.
[[nodiscard]] std::string rom_starting_at(const host::Cartridge& cartridge, int language, int place);

}  // namespace xq
