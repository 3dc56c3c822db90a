#include "pipeline/web/editor/preview.hpp"

#include <algorithm>
#include <set>

#include "pipeline/text/check/fit.hpp"
#include "pipeline/text/check/review.hpp"
#include "pipeline/translate/edit/dictionary_editor.hpp"

namespace xq::serve {
namespace {

constexpr std::size_t most_naming_strings = 3;

// The language as it would be after the save.
Language with_fields(Language language, const Row& row, const std::vector<FieldEdit>& fields) {
    auto& entry = language.dictionary[row.string->text];
    for (const auto& [name, text, base] : fields) {
        const auto field = field_named(name);
        (name == "text"     ? entry.wording.text
         : name == "short"  ? entry.short_wording.text
         : name == "gender" ? entry.gender
                            : (entry.*field_groups.at(field.front()))[field.back()].text) = text;
    }
    return language;
}

void drop_allowed(const Language& language, const Row& row, Findings& findings) {
    const auto* entry = language.find(row.string->text);
    std::erase_if(findings.list(), [&](const Finding& finding) {
        const auto allows = [&](const auto& owner) { return std::ranges::count(owner.allow, finding.kind) > 0; };
        return finding.severity == Severity::warning && (allows(*row.string) || (entry != nullptr && allows(*entry)));
    });
}

// A fault that does not depend on the box is told once.
void add_use(const Row& row, const BoxSet& set, LaidOutString string, Findings found, Preview& preview) {
    for (Finding& finding : found.list()) {
        finding.string_id = row.number;
        if (!preview.uses.empty() && finding.kind.starts_with("overflow")) {
            finding.message = "in the box \"" + set.boxes[row.string->box].name + "\", " + finding.message;
        }
        if (std::ranges::count(preview.findings.list(), finding.message, &Finding::message) == 0) {
            preview.findings.add(finding);
        }
    }
    preview.uses.push_back({&row, std::move(string)});
}

// Only the cases in which it stands count.
std::vector<PreviewUse> strings_naming(const Snapshot& snapshot, const Language& edited, const std::string& term) {
    std::vector<PreviewUse> naming;
    Typesetters shared;
    for (const Argument& argument : snapshot.project().script.arguments) {
        if (std::ranges::count(argument.values, term) == 0) {
            continue;
        }
        for (const Row& row : snapshot.rows()) {
            if (row.string->box == no_box || row.string->text.find('{' + argument.name) == std::string::npos) {
                continue;
            }
            Findings its_own;
            auto string = snapshot.lay_out(row, edited, own_wording(row, edited).text, its_own, &shared);
            std::erase_if(string.cases, [&](const LaidOutCase& in_case) {
                return (in_case.label + ',').find(argument.name + " = " + term + ',') == std::string::npos;
            });
            if (!string.cases.empty() && string.language == edited.tag) {
                naming.push_back({&row, std::move(string)});
            }
        }
    }
    return naming;
}

void add_naming_strings(const Snapshot& snapshot, const Language& edited, const std::string& term, Preview& preview) {
    const BoxSet& set = snapshot.project().boxes_of(edited);
    auto naming = strings_naming(snapshot, edited, term);
    const auto box_of = [&](const PreviewUse& use) -> const Box& { return set.boxes[use.row->string->box]; };
    std::ranges::stable_sort(naming, {}, [&](const PreviewUse& use) { return spare_pixels(use.string); });
    naming.resize(std::min(naming.size(), most_naming_strings));
    for (auto& use : naming) {
        Findings found;
        check_fit(use.string, box_of(use), set, edited, found);
        if (!found.empty() || &use == &naming.front()) {
            add_use(*use.row, set, std::move(use.string), found, preview);
        }
    }
}

void add_row(const Snapshot& snapshot, const Language& language, const Row& row, const std::string& text,
             Preview& preview) {
    if (row.string->box != no_box) {
        Findings found;
        auto string = snapshot.lay_out(row, language, text, found);
        drop_allowed(language, row, found);
        add_use(row, snapshot.project().boxes, std::move(string), found, preview);
    }
}

// The texts of a menu switch to the narrow font together.
void add_neighbours(const Snapshot& snapshot, const Language& saved, const Language& edited, Preview& preview) {
    const auto laid_out = [&](const Row& row, const Language& language) {
        Findings its_own;
        return snapshot.lay_out(row, language, own_wording(row, language).text, its_own);
    };
    const auto& staging = snapshot.staging();
    std::set<int> numbers;
    for (const auto& [row, string] : preview.uses) {
        if (string.fitting.narrow != laid_out(*row, saved).fitting.narrow) {
            for (const int place : staging.places_of(row->number)) {
                for (const auto& text : staging.companies[staging.places[place].company]) {
                    numbers.insert(text.string);
                }
            }
        }
    }
    for (const Row& row : snapshot.rows()) {
        if (numbers.contains(row.number)) {
            preview.neighbours.push_back({&row, laid_out(row, edited)});
        }
    }
}

}  // namespace

Preview make_preview(const Snapshot& snapshot, const Language& language, const Row& row, const Edit& edit) {
    Preview preview;
    if (!row.is_translatable_in(language)) {
        add_row(snapshot, language, row, as_loaded(edit.text), preview);
        return preview;
    }
    const auto fields = edited_fields(language, row, edit);
    const auto edited = with_fields(language, row, fields);
    const auto* entry = edited.find(row.string->text);
    const auto is_touched = [&](const SourceString& other) {
        if (other.text != row.string->text) {
            return false;
        }
        const auto field = edit::field_for(entry, other);
        return field == edit::field_for(entry, *row.string) ||
               std::ranges::count(fields, field_name(field), &FieldEdit::name) > 0;
    };
    add_row(snapshot, edited, row, own_wording(row, edited).text, preview);
    for (const Row& other : snapshot.rows()) {
        if (&other != &row && is_touched(*other.string)) {
            add_row(snapshot, edited, other, own_wording(other, edited).text, preview);
        }
    }
    if (!language.narrow_chain.empty()) {
        add_neighbours(snapshot, language, edited, preview);
    }
    for (const SourceString& term : snapshot.project().script.terms) {
        if (is_touched(term) && entry->wording_for(term) != nullptr) {
            add_naming_strings(snapshot, edited, term.id, preview);
        }
    }
    return preview;
}

Findings review_typed(const Snapshot& snapshot, const Language& language, const Row& row, const Edit& edit) {
    const auto text = as_loaded(edit.text);
    Findings findings;
    if (text.empty() || row.is_language_name()) {
        return findings;
    }
    const Script& whole = snapshot.project().script;
    Script script{.strings = {*row.string},
                  .terms = whole.terms,
                  .arguments = whole.arguments,
                  .language = whole.language,
                  .shared_ideographs = whole.shared_ideographs};
    script.strings.front().text = language.is_source() ? text : row.string->text;
    review_language(script, snapshot.text().fonts.icons(),
                    language.is_source() ? language : with_fields(language, row, edited_fields(language, row, edit)),
                    findings);
    std::erase_if(findings.list(), [&](const Finding& one) { return one.source != script.strings.front().text; });
    drop_allowed(language, row, findings);
    return findings;
}

}  // namespace xq::serve
