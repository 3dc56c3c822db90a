// Finds every string, case and page of a language in the emulator's picture of each screen that uses it.
#pragma once

#include <functional>

#include "pipeline/snes/screens/staging.hpp"
#include "pipeline/text/layout/page.hpp"
#include "pipeline/text/load/project.hpp"
#include "rom/host/cartridge.hpp"

namespace xq {

struct Verification {
    static constexpr std::size_t max_pictures = 20;

    int pages = 0;      ///< That were compared.
    Findings findings;  ///< Of kind "mismatch", at most one a string.
    Files pictures;     ///< For the output folder: "verify/TAG-STRING.png" for the first mismatches.
};

using PlaceFilter = std::function<bool(const screens::Stage&, const screens::Place&)>;

/// The cartridge has to be the one built from this project. Languages can be verified at the same time. Without a
/// filter, it looks at every place.
[[nodiscard]] Verification verify_language(const host::Cartridge& cartridge, const Project& project,
                                           const LanguageLayout& layout, const PlaceFilter& is_wanted = {});

}  // namespace xq
