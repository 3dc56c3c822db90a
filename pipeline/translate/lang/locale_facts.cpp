#include "pipeline/translate/lang/locale_facts.hpp"

#include <fmt/format.h>
#include <unicode/locdspnm.h>
#include <unicode/numsys.h>
#include <unicode/plurrule.h>

#include <memory>
#include <vector>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/load/alphabet.hpp"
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

std::string numbering_of(icu::Locale locale, const char* kind) {
    UErrorCode status = U_ZERO_ERROR;
    locale.setKeywordValue("numbers", kind, status);
    const std::unique_ptr<icu::NumberingSystem> system(icu::NumberingSystem::createInstance(locale, status));
    return U_SUCCESS(status) != 0 ? system->getName() : "latn";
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
    const auto script = script_of_language(facts.tag);
    facts.is_known = is_known_language(facts.tag);

    facts.english_name = name_in(locale, icu::Locale::getEnglish());
    facts.own_name = facts.is_known ? name_in(locale, locale) : facts.english_name;
    facts.right_to_left = locale.isRightToLeft() != 0;
    facts.uses_ideographs = script.starts_with("Han") || script == "Jpan";
    facts.breaking = spoken == "ja" ? "phrases" : spoken == "ko" ? "words" : "standard";
    facts.plural_forms = plural_forms(locale);
    facts.letters = alphabet_of(facts.tag);
    if (const auto native = numbering_of(locale, "native"); native != "latn") {
        facts.digits = digits_named(native);
        facts.prefers_digits = numbering_of(locale, "default") == native;
    }
    return facts;
}

}  // namespace xq::workbench
