#include "pipeline/text/check/review.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <set>
#include <unordered_set>

#include "pipeline/base/ranges.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/text/check/chinese_variants.hpp"
#include "pipeline/text/check/glossary.hpp"
#include "pipeline/text/check/numbers.hpp"
#include "pipeline/text/check/readings.hpp"
#include "pipeline/text/check/spelling.hpp"

namespace xq {
namespace {

bool has_ideograph(std::u32string_view text) {
    return std::ranges::any_of(
        text, [](char32_t c) { return u_hasBinaryProperty(static_cast<UChar32>(c), UCHAR_IDEOGRAPHIC) != 0; });
}

std::string_view spoken_in(std::string_view tag) {
    return tag.substr(0, tag.find('-'));
}

bool has_digit(std::u32string_view text) {
    return std::ranges::any_of(text, [](char32_t c) { return u_isdigit(static_cast<UChar32>(c)) != 0; });
}

// Within braces, spaces are a message's syntax and are not shown.
const char* stray_space(std::u32string_view text) {
    if (text.front() == U' ' || text.back() == U' ') {
        return text.front() == U' ' ? "starts with a space" : "ends with a space";
    }
    int depth = 0;
    for (std::size_t i = 0; i + 1 < text.size(); ++i) {
        depth += text[i] == U'{' ? 1 : text[i] == U'}' ? -1 : 0;
        if (text[i] != U' ' || depth % 2 == 1) {
            continue;
        }
        if (text[i + 1] == U' ') {
            return "has two spaces in a row";
        }
        const bool full_stop = text[i + 1] == U'.' && !text.substr(i + 1).starts_with(U"..");
        if (full_stop || std::u32string_view(U",，。、").find(text[i + 1]) != std::u32string_view::npos) {
            return "has a space before a comma or a full stop";
        }
    }
    return nullptr;
}

// Languages pair their quotation marks differently („so“, »so«, ”so”), so those are only counted.
std::string unpaired_mark(std::u32string text) {
    std::erase_if(text, [](char32_t character) { return u_ispunct(static_cast<UChar32>(character)) == 0; });
    constexpr std::u32string_view opening = U"([（「『【《〈";
    constexpr std::u32string_view closing = U")]）」』】》〉";
    std::u32string open;
    for (const char32_t character : text) {
        if (opening.find(character) != std::u32string_view::npos) {
            open += character;
        } else if (const auto kind = closing.find(character); kind != std::u32string_view::npos) {
            if (open.empty() || open.back() != opening[kind]) {
                return to_utf8(closing.substr(kind, 1));
            }
            open.pop_back();
        }
    }
    for (const std::u32string_view family : {U"\"", U"“”„", U"«»"}) {
        const auto in_family = [&](char32_t character) { return family.find(character) != std::u32string_view::npos; };
        if (open.empty() && std::ranges::count_if(text, in_family) % 2 == 1) {
            open += *std::ranges::find_if(text, in_family);
        }
    }
    return to_utf8(open.substr(0, 1));
}

class Reviewer {
public:
    Reviewer(const Script& script, const std::vector<Icon>& icons, const Language& language)
        : script_(script),
          icons_(icons),
          language_(language),
          glossary_(script, language),
          variants_(language.tag, script.shared_ideographs),
          spelling_(language.tag) {
        if (spelling_.is_on()) {
            accept_own_words();
        }
    }

    void finish() const { spelling_.keep_verdicts(); }

    /// Its warnings have no place yet.
    void review(const std::string& source, const std::string& wording, Findings& warnings) {
        const auto text = to_utf32(wording);
        const auto warn = [&](const char* kind, const std::string& cause, std::string_view fix) {
            warnings.warning(kind, {}, cause, fmt::format("{}; if it is meant, add `allow: [{}]`", fix, kind));
        };
        // Most texts need no parsing, which is slow.
        const bool has_numbers = has_digit(text) || has_digit(to_utf32(source));
        const bool selects = wording.find("select") != std::string::npos;
        const auto message = spelling_.is_on() || has_numbers || selects ? parse(wording) : Message();
        const auto readings = readings_of(message);
        if (const auto unknown = spelling_.unknown_words(readings, language_.is_source() ? "" : source);
            !unknown.empty()) {
            warn("spelling", fmt::format("the dictionary does not know \"{}\"", fmt::join(unknown, "\", \"")),
                 fmt::format("correct it, or list it under `words` in {}/language.yaml", language_.folder()));
        }
        if (const auto* stray = stray_space(text)) {
            warn("spacing", fmt::format("this text {}", stray), "remove the space");
        }
        if (const auto mark = unpaired_mark(text); !mark.empty()) {
            warn("brackets", fmt::format("this text's {} has no partner", mark), "pair it");
        }
        if (const auto foreign = variants_.foreign_characters(text); !foreign.empty()) {
            warn("chinese-variant",
                 fmt::format("this text has {} characters: {}", variants_.other_name(), to_utf8(foreign)),
                 fmt::format("write them as {} does", language_.tag));
        }
        if (language_.is_source()) {
            return;
        }
        if (wording == source && is_left_as_source(text)) {
            warn("untranslated", "this translation is the source itself", "translate it");
            return;
        }
        if (has_numbers && !message.empty()) {
            const auto difference =
                number_difference(readings_of(parse(source)), readings, script_.language, language_.tag);
            if (!difference.empty()) {
                warn("number", difference, "compare it with the source");
            }
        }
        if (const auto terms = terms_without_gender(message); !terms.empty()) {
            warn("gender",
                 fmt::format("this text selects by gender, and these terms have none: {}", fmt::join(terms, ", ")),
                 "give each its `gender` in the glossary");
        }
        for (const auto& term : glossary_.terms_missed(source, wording)) {
            warn("glossary",
                 fmt::format(R"(the source names {}, which the glossary translates as "{}")", term.source,
                             term.translation),
                 fmt::format("use \"{}\", or list your word under its `forms`", term.translation));
        }
    }

private:
    // Empty if the text is at fault, which the layout reports.
    [[nodiscard]] Message parse(const std::string& text) const {
        if (text.size() < max_message_length && text.find_first_of("{<&") == std::string::npos) {
            return {{.text = to_utf16(text)}};
        }
        Findings ignored;
        return parse_message({text}, script_.arguments, icons_, ignored).value_or(Message());
    }

    void accept_own_words() {
        const auto accept = [&](const std::string& text) { spelling_.accept(readings_of(parse(text)).front()); };
        std::ranges::for_each(language_.words, accept);
        for (const auto& term : script_.terms) {
            if (language_.is_source()) {
                accept(term.text);
            } else if (const auto* translation = language_.find(term.text)) {
                accept(translation->all_wordings());
                for (const auto& [name, form] : translation->forms) {
                    accept(form.text);
                }
            }
        }
    }

    // The translated terms that fall to `other` only because they have no gender.
    [[nodiscard]] std::set<std::string> terms_without_gender(const Message& message) const {
        std::set<std::string> terms;
        for_each_part(message, [&](const Part& part) {
            if (part.kind != Part::Kind::select) {
                return;
            }
            const auto& values = script_.arguments[part.index].values;
            const bool by_gender = std::ranges::any_of(part.branches, [&](const Branch& branch) {
                return branch.selector != "other" && std::ranges::count(values, branch.selector) == 0;
            });
            for (const auto& term : script_.terms) {
                const auto* wording = language_.wording_for(term);
                if (by_gender && wording != nullptr && language_.find(term.text)->gender.empty() &&
                    std::ranges::count(values, term.id) > 0 &&
                    std::ranges::count(part.branches, term.id, &Branch::selector) == 0) {
                    terms.insert(wording->text);
                }
            }
        });
        return terms;
    }

    // Languages of one script share names and short words. Simplified Chinese often agrees with Traditional, and
    // Japanese does for a name of a few kanji.
    [[nodiscard]] bool is_left_as_source(std::u32string_view text) const {
        constexpr std::size_t longest_shared_name = 4;
        constexpr int most_shared_letters = 15;
        const auto spoken = spoken_in(language_.tag);
        const auto source = spoken_in(script_.language);
        if (spoken == source) {
            return false;
        }
        if (has_ideograph(text) || source == "zh") {
            const bool shares_all = source != "ja" && (spoken == "zh" || spoken == "yue");
            const bool shares_names = spoken == "ja" || spoken == "zh" || spoken == "yue";
            return has_ideograph(text) && !shares_all && (!shares_names || text.size() > longest_shared_name);
        }
        const auto readings = readings_of(parse(to_utf8(text)));
        int letters = 0;
        for (const char16_t unit : readings.front()) {
            // A syllable counts for as much as a short word.
            letters += u_isalpha(unit) == 0 ? 0 : is_wide(unit) ? 4 : 1;
        }
        return letters > most_shared_letters;
    }

    const Script& script_;
    const std::vector<Icon>& icons_;
    const Language& language_;
    GlossaryCheck glossary_;
    ChineseVariants variants_;
    SpellingCheck spelling_;
};

// Of all that a Reviewer reads, but for the text under review and its source.
std::string reviewer_digest(const Script& script, const std::vector<Icon>& icons, const Language& language) {
    RecordWriter write;
    write(script.language, language.tag, language.fallback.text, spelling_dictionary_identity(language.tag),
          script.shared_ideographs, language.words, mapped(icons, &Icon::name));
    for (const auto& argument : script.arguments) {
        write(argument.name, argument.values);
    }
    for (const auto& term : script.terms) {
        write(term.id, term.text, term.except);
        if (const auto* translation = language.find(term.text)) {
            const auto* wording = translation->wording_for(term);
            write(wording != nullptr ? wording->text : "", translation->all_wordings(), translation->gender,
                  mapped(translation->forms, [](const auto& form) { return form.second.text; }));
        }
    }
    return Hasher().add(write.bytes).digest();
}

}  // namespace

void review_language(const Script& script, const std::vector<Icon>& icons, const Language& language, Findings& findings,
                     Memo* memo) {
    const auto digest = memo != nullptr ? reviewer_digest(script, icons, language) : "";
    std::optional<Reviewer> reviewer;
    const auto review = [&](const SourceString& source, const std::string& text, const Location& where) {
        const auto make = [&] {
            Findings warnings;
            (reviewer ? *reviewer : reviewer.emplace(script, icons, language)).review(source.text, text, warnings);
            return warnings.list();
        };
        for (const auto& found : recall(memo, to_record(digest, text, source.text), make)) {
            findings.add({found.severity, found.kind, where, found.message, found.fix, language.tag, source.text, "",
                          script.number_of(source)});
        }
    };
    std::unordered_set<const Wording*> reviewed;
    for (const auto* source : script.translatable()) {
        if (language.is_source()) {
            review(*source, source->text, source->where);
        } else if (const auto* translation = language.find(source->text)) {
            for (const auto* wording : {translation->wording_for(*source), translation->short_for(*source)}) {
                if (wording != nullptr && reviewed.insert(wording).second) {
                    review(*source, wording->text, wording->where);
                }
            }
        }
    }
    if (reviewer) {
        reviewer->finish();
    }
}

}  // namespace xq
