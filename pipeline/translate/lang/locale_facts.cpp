#include "pipeline/translate/lang/locale_facts.hpp"

#include <fmt/format.h>
#include <unicode/locdspnm.h>
#include <unicode/plurrule.h>
#include <unicode/ulocdata.h>
#include <unicode/uniset.h>
#include <unicode/usetiter.h>

#include <algorithm>
#include <memory>
#include <set>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/load/language.hpp"

namespace xq::workbench {
namespace {

std::string utf8_of(const icu::UnicodeString& text) {
    std::string utf8;
    return text.toUTF8String(utf8);
}

// Capitalised as in a menu, where the language has capitals.
std::string name_in(const icu::Locale& named, const icu::Locale& reader) {
    UDisplayContext context = UDISPCTX_CAPITALIZATION_FOR_BEGINNING_OF_SENTENCE;
    const std::unique_ptr<icu::LocaleDisplayNames> names(icu::LocaleDisplayNames::createInstance(reader, &context, 1));
    icu::UnicodeString name;
    return to_nfc(utf8_of(names->localeDisplayName(named, name)));
}

[[noreturn]] void refuse_tag(std::string_view typed) {
    const auto wanted = icu::UnicodeString::fromUTF8(typed);
    std::string fix = "give its two- or three-letter code, with a region if need be: fr, th, pt-BR";
    for (const auto* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
        for (const char* reader : {"en", *code}) {
            icu::UnicodeString name;
            if (icu::Locale(*code).getDisplayLanguage(icu::Locale(reader), name).caseCompare(wanted, 0) == 0) {
                fix = fmt::format("did you mean \"{}\"?", *code);
            }
        }
    }
    throw CannotRun(fmt::format("\"{}\" is not a language tag", typed), fix);
}

bool has_data(const icu::Locale& locale) {
    int count = 0;
    const auto* all = icu::Locale::getAvailableLocales(count);
    return std::any_of(all, all + count, [&](const icu::Locale& known) {
        return std::string_view(known.getLanguage()) == locale.getLanguage();
    });
}

std::u32string exemplars(const icu::Locale& locale) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalULocaleDataPointer data(ulocdata_open(locale.getName(), &status));
    icu::UnicodeSet set;
    ulocdata_getExemplarSet(data.getAlias(), set.toUSet(), 0, ULOCDATA_ES_STANDARD, &status);
    std::set<char32_t> characters;
    for (icu::UnicodeSetIterator each(set); each.next() != 0;) {
        const auto& item = each.getString();
        const auto both_cases = utf8_of(item) + utf8_of(icu::UnicodeString(item).toUpper(locale));
        std::ranges::copy(to_utf32(to_nfc(both_cases)), std::inserter(characters, characters.end()));
    }
    return {characters.begin(), characters.end()};
}

std::string plural_forms(const icu::Locale& locale) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::PluralRules> rules(icu::PluralRules::forLocale(locale, status));
    std::vector<std::string> forms;
    for (const std::string_view form : {"zero", "one", "two", "few", "many", "other"}) {
        std::vector<int> samples;
        for (int number = 0; number <= max_number && samples.size() < 3; ++number) {
            if (utf8_of(rules->select(number)) == form) {
                samples.push_back(number);
            }
        }
        if (!samples.empty()) {
            forms.push_back(fmt::format("{} ({})", form, fmt::join(samples, ", ")));
        } else if (form == "other") {
            forms.emplace_back(form);
        }
    }
    return fmt::to_string(fmt::join(forms, ", "));
}

}  // namespace

LocaleFacts look_up_locale(std::string_view typed) {
    // As in $LANG: fr_FR.UTF-8.
    LocaleFacts facts{canonical_tag(trim(typed.substr(0, typed.find('.'))))};
    UErrorCode status = U_ZERO_ERROR;
    const auto locale = icu::Locale::forLanguageTag(facts.tag, status);
    const std::string_view spoken = locale.getLanguage();
    if (spoken.empty() || spoken.size() > 3) {
        refuse_tag(typed);
    }
    auto likely = locale;
    likely.addLikelySubtags(status);
    const std::string script = *likely.getScript() != '\0' ? likely.getScript() : "Latn";
    facts.is_known = has_data(locale);
    auto model = facts.is_known ? locale : icu::Locale(("und_" + script).c_str());
    model.addLikelySubtags(status);

    facts.english_name = name_in(locale, icu::Locale::getEnglish());
    facts.own_name = facts.is_known ? name_in(locale, locale) : facts.english_name;
    facts.right_to_left = locale.isRightToLeft() != 0;
    facts.uses_ideographs = script.starts_with("Han") || script == "Jpan";
    facts.breaking = spoken == "ja" ? "phrases" : spoken == "ko" ? "words" : "standard";
    facts.plural_forms = plural_forms(locale);
    facts.letters = exemplars(model);
    return facts;
}

}  // namespace xq::workbench
