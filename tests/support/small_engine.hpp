// The real system under a `main` that the test writes, with no content.
#pragma once

#include <catch2/catch.hpp>

#include "pipeline/snes/link/link.hpp"
#include "rom/host/console.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {

inline constexpr const char* idle_main = R"(
main:
    jsl fade_in
:   jsl wait_frame
    bra :-
)";

/// The code starts on line 5 of engine/main.s.
inline Files small_engine(const std::string& code = idle_main) {
    Findings findings;
    Files files = read_engine(source_dir(), findings);
    std::erase_if(files, [](const NamedBytes& file) {
        return !file.name.starts_with("rom/") && !file.name.starts_with("engine/system/");
    });
    files.push_back({"engine/main.s", ".include \"system/system.inc\"\n.segment \"SCENES\"\n.a16\n.i16\n" + code});
    return files;
}

inline LinkedRom link_uncached(const Files& engine, const StageOutput& generated = {},
                               const LanguageBanks& banks = {}) {
    Cache none;
    auto linked = link_rom(engine, generated, none);
    if (!linked.rom.empty()) {
        name_rom(linked.rom, "Small Engine", "TEST");
        add_languages(linked.rom, banks);
    }
    return linked;
}

inline host::Cartridge small_cartridge(const std::string& code, const StageOutput& generated = {}) {
    const LinkedRom linked = link_uncached(small_engine(code), generated);
    for (const Finding& finding : linked.findings.list()) {
        FAIL(to_string(finding.where) << ": " << finding.message);
    }
    return {linked.rom, host::Symbols(linked.symbols)};
}

}  // namespace xq::test
