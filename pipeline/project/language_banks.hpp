// Gives each language of an edition its banks. A regional variant moves in with its base, as far as there is room.
#pragma once

#include "pipeline/project/built_language.hpp"
#include "pipeline/snes/link/link.hpp"
#include "pipeline/text/load/edition.hpp"

namespace xq {

struct Residence {
    const Language* language = nullptr;
    std::size_t pair = 0;    ///< Of banks.
    std::size_t header = 0;  ///< Its offset in the text bank.
};

struct HousedLanguages {
    std::vector<PackedLanguage> pairs;
    std::vector<Residence> residences;  ///< In the edition's order.

    [[nodiscard]] LanguageBanks for_link() const;
};

/// `built` has all of the edition, without errors.
[[nodiscard]] HousedLanguages house_languages(const LoadedText& text, const std::vector<BuiltLanguage>& built,
                                              Cache& cache);

}  // namespace xq
