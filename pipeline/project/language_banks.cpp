#include "pipeline/project/language_banks.hpp"

#include <algorithm>
#include <deque>

#include "pipeline/snes/banks/format.hpp"
#include "pipeline/text/load/variant.hpp"

namespace xq {
namespace {

using Family = std::vector<const BuiltLanguage*>;

// The cache keeps banks, but no whole layout, so the members are set again from their cached texts.
SharedBanks pack_family(const LoadedText& text, const Family& family, Cache& cache) {
    std::deque<LayoutCache> layouts;
    std::deque<TypesetLanguage> typeset;
    std::vector<Tenant> tenants;
    for (const BuiltLanguage* member : family) {
        const Language& language = *member->language;
        auto* kept = cache.is_on() ? &layouts.emplace_back(cache, text.fonts, language.tag) : nullptr;
        const auto& set = typeset.emplace_back(typeset_language(text.project, text.fonts, language, kept));
        tenants.push_back({&set.layout, &set.tiles});
    }
    for (auto count = tenants.size(); count > 1; --count) {
        if (auto shared = pack_together(std::span(tenants).first(count))) {
            return std::move(*shared);
        }
    }
    return {family.front()->packed, {0}};
}

// It holds the first member, and as many of the next as it can.
SharedBanks share_banks(const LoadedText& text, const Family& family, Cache& cache) {
    if (family.size() == 1) {
        return {family.front()->packed, {0}};
    }
    const auto key = "shared banks" + to_record(mapped(family, &BuiltLanguage::packed));
    return cache.recall(key, "", [&] { return pack_family(text, family, cache); });
}

// The first of those that have no banks yet, and all that it could share them with.
Family family_of(const Project& project, const std::vector<BuiltLanguage>& built, const Edition& homeless) {
    Family family;
    for (const Language* language : homeless) {
        if (&root_of(project, *language) == &root_of(project, *homeless.front()) &&
            language->digits == homeless.front()->digits) {
            family.push_back(&*std::ranges::find(built, language, &BuiltLanguage::language));
        }
    }
    return family;
}

}  // namespace

LanguageBanks HousedLanguages::for_link() const {
    LanguageBanks banks;
    for (const PackedLanguage& pair : pairs) {
        banks.bytes += pair.padded();
    }
    banks.headers = mapped(
        residences, [&](const Residence& residence) { return residence.pair * 2 * bank::size + residence.header; });
    return banks;
}

HousedLanguages house_languages(const LoadedText& text, const std::vector<BuiltLanguage>& built, Cache& cache) {
    const auto edition = edition_of(text.project);
    HousedLanguages housed{.residences = std::vector<Residence>(edition.size())};
    // `check --lang` builds only one.
    Edition homeless = edition;
    std::erase_if(homeless, [&](const Language* language) {
        return std::ranges::find(built, language, &BuiltLanguage::language) == built.end();
    });
    while (!homeless.empty()) {
        const Family family = family_of(text.project, built, homeless);
        auto banks = share_banks(text, family, cache);
        for (std::size_t i = 0; i < banks.headers.size(); ++i) {
            const Language* language = family[i]->language;
            housed.residences[std::ranges::find(edition, language) - edition.begin()] = {
                language, housed.pairs.size(), static_cast<std::size_t>(banks.headers[i])};
            std::erase(homeless, language);
        }
        housed.pairs.push_back(std::move(banks.packed));
    }
    return housed;
}

}  // namespace xq
