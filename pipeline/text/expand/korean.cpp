#include "pipeline/text/expand/korean.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>

namespace xq::korean {
namespace {

struct Particle {
    std::array<std::u16string_view, 4> spellings;
    std::u16string_view after_consonant;
    std::u16string_view after_vowel;
    bool rieul_as_vowel = false;
};

// The bare (이) comes last, since other spellings start with it.
constexpr std::array<Particle, 8> particles = {{
    {{u"이(가)", u"가(이)", u"(이)가"}, u"이", u"가"},
    {{u"은(는)", u"는(은)", u"(은)는"}, u"은", u"는"},
    {{u"을(를)", u"를(을)", u"(을)를"}, u"을", u"를"},
    {{u"과(와)", u"와(과)", u"(과)와", u"(와)과"}, u"과", u"와"},
    {{u"아(야)", u"야(아)", u"(아)야"}, u"아", u"야"},
    {{u"으로(로)", u"로(으로)", u"(으)로"}, u"으로", u"로", true},
    {{u"이에요(예요)", u"예요(이에요)", u"(이)에요"}, u"이에요", u"예요"},
    {{u"(이)"}, u"이", u""},
}};

constexpr std::u16string_view opening_brackets = u"(（";
constexpr std::u16string_view closing_brackets = u")）";
constexpr std::u16string_view closing_quotes = u"'\"’”」』]》〉";

constexpr char16_t first_syllable = u'가';
constexpr char16_t last_syllable = u'힣';
constexpr int finals = 28;
constexpr int final_rieul = 8;

// Without what stands in brackets behind the last word, as that is not read with the sentence.
std::u16string_view without_aside(std::u16string_view text) {
    int depth = 0;
    for (auto word = text; !word.empty(); word.remove_suffix(1)) {
        depth += closing_brackets.find(word.back()) != std::u16string_view::npos ? 1 : 0;
        depth -= depth > 0 && opening_brackets.find(word.back()) != std::u16string_view::npos ? 1 : 0;
        if (depth == 0 && u_isalnum(word.back()) != 0) {
            return word;
        }
    }
    return text;
}

}  // namespace

std::size_t particle_place(std::u16string_view text) {
    std::size_t at = 0;
    for (; at < text.size() && !match_particle(text.substr(at)); ++at) {
        if (opening_brackets.find(text[at]) != std::u16string_view::npos) {
            at = std::min(text.find_first_of(closing_brackets, at), text.size() - 1);
        } else if (closing_brackets.find(text[at]) == std::u16string_view::npos &&
                   closing_quotes.find(text[at]) == std::u16string_view::npos) {
            break;
        }
    }
    return at;
}

std::optional<ParticleMatch> match_particle(std::u16string_view text) {
    for (std::size_t i = 0; i < particles.size(); ++i) {
        for (const auto spelling : particles[i].spellings) {
            if (!spelling.empty() && text.starts_with(spelling)) {
                return ParticleMatch{static_cast<int>(i), spelling.size()};
            }
        }
    }
    return std::nullopt;
}

Ending ending_of(std::u16string_view text) {
    text = without_aside(text);
    while (!text.empty() && u_isalnum(text.back()) == 0) {
        text.remove_suffix(1);
    }
    char16_t last = text.empty() ? u' ' : static_cast<char16_t>(u_tolower(text.back()));
    if (last >= u'0' && last <= u'9') {
        // Tens, hundreds and thousands end in a consonant, as zero does.
        last = std::u16string_view(u"영일이삼사오육칠팔구")[last - u'0'];
    }
    if (last >= first_syllable && last <= last_syllable) {
        const int final_sound = (last - first_syllable) % finals;
        return final_sound == 0 ? Ending::vowel : final_sound == final_rieul ? Ending::rieul : Ending::consonant;
    }
    return last == u'l' ? Ending::rieul : last == u'm' || last == u'n' ? Ending::consonant : Ending::vowel;
}

std::u16string_view particle_form(int particle, Ending ending) {
    const auto& forms = particles.at(particle);
    const bool as_vowel = ending == Ending::vowel || (ending == Ending::rieul && forms.rieul_as_vowel);
    return as_vowel ? forms.after_vowel : forms.after_consonant;
}

}  // namespace xq::korean
