#include "pipeline/text/typeset.hpp"

#include <algorithm>
#include <memory>
#include <set>

#include "pipeline/text/check/review.hpp"
#include "pipeline/text/layout/menus.hpp"
#include "pipeline/text/load/variant.hpp"
#include "pipeline/text/typesetter.hpp"

namespace xq {
namespace {

class LanguageRun {
public:
    LanguageRun(const Project& project, const FontLibrary& fonts, const Language& language, const Language& digits_from,
                LayoutCache* layouts)
        : project_(project), fonts_(fonts), language_(language), layouts_(layouts) {
        result_.layout.digits = Shaper(digits_from, fonts.icons()).digits();
        result_.layout.strings.resize(project.script.strings.size());
        found_.resize(project.script.strings.size());
        in_narrow_menu_.resize(found_.size());
    }

    void set_all() {
        const int count = static_cast<int>(found_.size());
        std::vector<int> narrow;
        for (int number = 0; number < count; ++number) {
            set_string(number, false);
            if (needs_narrow(number)) {
                narrow.push_back(number);
            }
        }
        const auto menus = narrow.empty() ? std::vector<int>() : find_menus(project_);
        std::set<int> narrow_menus;
        for (const int number : narrow) {
            narrow_menus.insert(menus[number]);
        }
        for (int number = 0; number < std::ssize(menus); ++number) {
            if (narrow_menus.contains(menus[number]) && !needs_narrow(number)) {
                set_string(number, true);
            }
        }
        for (const auto& found : found_) {
            result_.findings.append(found);
        }
    }

    void set_string(int number, bool in_narrow_menu) {
        if (project_.script.strings[number].box == no_box) {
            return;
        }
        in_narrow_menu_[number] = in_narrow_menu;
        found_[number] = {};
        const auto& source = project_.script.strings[number];
        const auto wording = number == Script::language_name ? language_.name : wording_of(language_, source);
        if (!wording) {
            fall_back(number, found_[number]);
            return;
        }
        Findings found;
        result_.layout.strings[number] = set(language_, *wording, number, found);
        if (language_.draft && found.has_errors()) {
            reject(number, found_[number]);
        }
        record(found, number, found_[number]);
    }

    // One that overflows even so has to be reworded, and may then not need it.
    [[nodiscard]] bool needs_narrow(int number) const {
        return result_.layout.strings[number].fitting.narrow && !found_[number].has_errors();
    }

    // Whether a fallback's text overflows for no other reason than that this language's digits are larger.
    [[nodiscard]] bool digits_overflow() const { return digits_overflow_; }

    TypesetLanguage finish() && {
        result_.layout.tag = language_.tag;
        plan_video_memory();
        return std::move(result_);
    }

private:
    void plan_video_memory() {
        Findings found;
        result_.tiles = plan_tiles(project_, result_.layout, found);
        const auto is_own = [&](const Finding& finding) {
            return result_.layout.strings[finding.string_id].language == language_.tag &&
                   !result_.rejected.contains(finding.string_id);
        };
        while (language_.draft && !found.empty() && is_own(found.list().front())) {
            const int number = found.list().front().string_id;
            found.list().resize(1);
            reject(number, result_.findings);
            record(found, number, result_.findings);
            found = {};
            result_.tiles = plan_tiles(project_, result_.layout, found);
        }
        result_.findings.append(found);
    }

    Typesetter& typesetter(const Language& language) {
        auto& made = typesetters_[&language];
        if (!made) {
            made = std::make_unique<Typesetter>(project_, fonts_, language, &result_.layout.digits, layouts_);
        }
        return *made;
    }

    static std::optional<Wording> wording_of(const Language& language, const SourceString& source) {
        if (language.is_source()) {
            return Wording{source.text, source.where};
        }
        const auto* wording = language.wording_for(source);
        return wording != nullptr ? std::optional(*wording) : std::nullopt;
    }

    // The wording is `language`'s. It is set with that one's fonts, rules and terms, or else with `setter`'s.
    LaidOutString set(const Language& language, const Wording& wording, int number, Findings& found,
                      const Language* setter = nullptr) {
        const auto& source = project_.script.strings[number];
        const bool is_translation = !language.is_source() && number != Script::language_name;
        const Leeway leeway{is_translation ? language.find(source.text)->short_for(source) : nullptr,
                            in_narrow_menu_[number]};
        return typesetter(setter != nullptr ? *setter : language)
            .set(wording, is_translation ? &source.text : nullptr, project_.boxes_of(language_).boxes[source.box],
                 found, leeway);
    }

    void reject(int number, Findings& findings) {
        result_.rejected[number] = std::move(result_.layout.strings[number]);
        result_.layout.strings[number] = {};
        fall_back(number, findings);
    }

    void fall_back(int number, Findings& findings) {
        const auto& source = project_.script.strings[number];
        for (const auto* next = project_.fallback_of(language_); next != nullptr; next = project_.fallback_of(*next)) {
            // A name that cannot be drawn gives way to the tag, which any chain can draw.
            const auto wording = number == Script::language_name ? Wording{language_.tag, language_.name.where}
                                                                 : wording_of(*next, source);
            if (!wording || !next->usable) {
                continue;
            }
            Findings found;
            auto string = set(*next, *wording, number, found);
            if (next->draft && found.has_errors()) {
                continue;
            }
            if (!found.has_errors() && number != Script::language_name && inherit(*next, *wording, number, findings)) {
                return;
            }
            // The fallback reports its own faults. Only this language's digits, or its size of the box, can add any.
            const bool has_number = std::ranges::any_of(string.choices, &Choice::is_number);
            const bool is_resized = project_.boxes_of(language_).boxes[source.box].where !=
                                    project_.boxes_of(*next).boxes[source.box].where;
            if ((has_number || is_resized) && found.has_errors()) {
                std::erase_if(found.list(),
                              [](const Finding& finding) { return !finding.kind.starts_with("overflow"); });
                digits_overflow_ = digits_overflow_ || (has_number && !found.empty());
                label(found, number);
                findings.append(found);
            }
            result_.layout.strings[number] = std::move(string);
            return;
        }
    }

    // A variant shows its base's sentence as its own, unless its terms or fonts bring a fault into it.
    bool inherit(const Language& base, const Wording& wording, int number, Findings& findings) {
        if (&root_of(project_, base) != &root_of(project_, language_) || result_.rejected.contains(number)) {
            return false;
        }
        Findings found;
        auto string = set(base, wording, number, found, &language_);
        if (found.has_errors()) {
            std::erase_if(found.list(), [](const Finding& finding) { return finding.severity != Severity::error; });
            record(found, number, findings);
            return false;
        }
        result_.layout.strings[number] = std::move(string);
        return true;
    }

    void label(Findings& found, int number) const {
        for (auto& finding : found.list()) {
            finding.language = language_.tag;
            finding.source = project_.script.strings[number].text;
            finding.string_id = number;
        }
    }

    void record(Findings& found, int number, Findings& findings) const {
        label(found, number);
        for (auto& finding : found.list()) {
            if (language_.draft && finding.severity == Severity::error) {
                finding.severity = Severity::warning;
                finding.message += "; as this language is a draft, the fallback is shown";
            }
        }
        findings.append(found);
    }

    const Project& project_;
    const FontLibrary& fonts_;
    const Language& language_;
    LayoutCache* layouts_;
    TypesetLanguage result_;
    std::vector<Findings> found_;  ///< By string, as one may be set a second time.
    std::vector<bool> in_narrow_menu_;
    bool digits_overflow_ = false;
    std::map<const Language*, std::unique_ptr<Typesetter>> typesetters_;
};

// A font bank has one set of digits. They are the language's own, unless text that it falls back on needs smaller ones.
TypesetLanguage set_strings(const Project& project, const FontLibrary& fonts, const Language& language,
                            LayoutCache* layouts) {
    for (const auto* digits_from = &language;; digits_from = project.fallback_of(*digits_from)) {
        LanguageRun run(project, fonts, language, *digits_from, layouts);
        run.set_all();
        const auto* next = project.fallback_of(*digits_from);
        if (!run.digits_overflow() || next == nullptr || !next->usable) {
            return std::move(run).finish();
        }
    }
}

// Only warnings can be silenced: an error would show on the cartridge.
void drop_allowed(const Script& script, const Language& language, Findings& findings) {
    std::erase_if(findings.list(), [&](const Finding& finding) {
        const auto allows = [&](const auto& owner) { return std::ranges::count(owner.allow, finding.kind) > 0; };
        const auto* translation = language.find(finding.source);
        return finding.severity == Severity::warning &&
               ((translation != nullptr && allows(*translation)) ||
                (finding.string_id >= 0 && allows(script.strings[finding.string_id])));
    });
}

}  // namespace

TypesetLanguage typeset_language(const Project& project, const FontLibrary& fonts, const Language& language,
                                 LayoutCache* layouts) {
    auto result = language.usable ? set_strings(project, fonts, language, layouts) : TypesetLanguage{{language.tag}};
    result.layout.strings.resize(project.script.strings.size());
    result.progress = check_dictionary(project.script, language, result.findings);
    review_language(project.script, fonts.icons(), language, result.findings,
                    layouts != nullptr ? &layouts->memo() : nullptr);
    drop_allowed(project.script, language, result.findings);
    return result;
}

bool is_in_narrow_menu(const Project& project, const FontLibrary& fonts, const Language& language, int string) {
    if (!language.usable) {
        return false;
    }
    const auto menus = find_menus(project);
    LanguageRun run(project, fonts, language, language, nullptr);
    for (int number = 0; number < std::ssize(menus); ++number) {
        if (number != string && menus[number] == menus[string]) {
            run.set_string(number, false);
            if (run.needs_narrow(number)) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace xq
