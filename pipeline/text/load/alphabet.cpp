#include "pipeline/text/load/alphabet.hpp"

#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/ulocdata.h>
#include <unicode/uniset.h>
#include <unicode/usetiter.h>

#include <algorithm>
#include <span>

#include "pipeline/base/unicode.hpp"

namespace xq {

icu::Locale likely_locale(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    auto locale = icu::Locale::forLanguageTag(tag, status);
    locale.addLikelySubtags(status);
    return locale;
}

std::string script_of_language(const std::string& tag) {
    const std::string script = likely_locale(tag).getScript();
    return script.empty() ? "Latn" : script;
}

bool is_known_language(const std::string& tag) {
    int count = 0;
    const auto* all = icu::Locale::getAvailableLocales(count);
    const auto spoken = tag.substr(0, tag.find('-'));
    return std::ranges::any_of(std::span(all, count),
                               [&](const icu::Locale& known) { return known.getLanguage() == spoken; });
}

std::u32string alphabet_of(const std::string& tag) {
    const auto locale = likely_locale(is_known_language(tag) ? tag : "und-" + script_of_language(tag));
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalULocaleDataPointer data(ulocdata_open(locale.getName(), &status));
    icu::UnicodeSet set;
    ulocdata_getExemplarSet(data.getAlias(), set.toUSet(), 0, ULOCDATA_ES_STANDARD, &status);
    std::u32string letters;
    for (icu::UnicodeSetIterator each(set); each.next() != 0;) {
        if (each.isString() == 0 && u_islower(each.getCodepoint()) == 0) {
            letters += static_cast<char32_t>(each.getCodepoint());
        } else {
            std::string both_cases;
            icu::UnicodeString(each.getString())
                .toUpper(locale)
                .toUTF8String(each.getString().toUTF8String(both_cases));
            letters += to_utf32(to_nfc(both_cases));
        }
    }
    std::ranges::sort(letters);
    letters.erase(std::ranges::unique(letters).begin(), letters.end());
    return letters;
}

}  // namespace xq
