#include "pipeline/text/expand/expander.hpp"

#include <fmt/core.h>
#include <unicode/casemap.h>
#include <unicode/locid.h>
#include <unicode/stringoptions.h>

#include <algorithm>
#include <numeric>

#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/text/expand/korean.hpp"
#include "pipeline/text/expand/markup.hpp"

namespace xq {
namespace {

std::u16string with_capital(const std::u16string& word, const std::string& tag) {
    icu::UnicodeString text(word.data(), static_cast<int>(word.size()));
    text.toTitle(nullptr, icu::Locale(tag.c_str()), U_TITLECASE_WHOLE_STRING | U_TITLECASE_NO_LOWERCASE);
    return {text.getBuffer(), static_cast<std::size_t>(text.length())};
}

}  // namespace

struct Expander::Writing {
    const std::vector<int>& values;  // By argument.
    const Location& where;
    Findings& findings;
    RichText text;
    int emphasis = 0;
    bool emphasis_broken = false;

    [[nodiscard]] Pen pen() const { return emphasis > 0 ? Pen::emphasis : Pen::plain; }
    void append(std::u16string_view more) { text.append(more, {Mark::Kind::text, pen()}); }
};

Expander::Expander(const Project& project, const Language& language)
    : arguments_(project.script.arguments), tag_(language.tag), plurals_(language.tag) {
    for (const auto& source : project.script.terms) {
        Term& term = terms_[source.id] = {source.text};
        for (const auto* next = &language; next != nullptr; next = project.fallback_of(*next)) {
            if (const auto* wording = next->wording_for(source)) {
                term = {wording->text, next == &language ? next->find(source.text) : nullptr};
                break;
            }
        }
    }
}

const Expander::Term* Expander::find_term(int argument, int value) const {
    return find_in(terms_, arguments_[argument].values[value]);
}

void Expander::check_select(const Part& part, const Location& where, Findings& findings) const {
    auto known = arguments_[part.index].values;
    known.insert(known.end(), {"other", "masculine", "feminine", "neuter"});
    for (const auto& [id, term] : terms_) {
        if (term.translation != nullptr) {
            known.push_back(term.translation->gender);
        }
    }
    for (const auto& branch : part.branches) {
        if (std::ranges::count(known, branch.selector) == 0) {
            findings.error("placeholder", where,
                           fmt::format("{{{}}} is never \"{}\"", arguments_[part.index].name, branch.selector),
                           suggest(branch.selector, known));
        }
    }
}

const Branch& Expander::select_branch(const Part& part, int value) const {
    const auto* term = find_term(part.index, value);
    const auto gender = term != nullptr && term->translation != nullptr ? term->translation->gender : "";
    for (const auto& selector : {arguments_[part.index].values[value], gender}) {
        if (const auto found = std::ranges::find(part.branches, selector, &Branch::selector);
            found != part.branches.end()) {
            return *found;
        }
    }
    return *std::ranges::find(part.branches, "other", &Branch::selector);
}

void Expander::write_name(const Part& part, Writing& writing) const {
    const auto& argument = arguments_[part.index];
    const int value = writing.values[part.index];
    const auto* term = find_term(part.index, value);
    if (term == nullptr) {
        writing.findings.error("placeholder", writing.where,
                               fmt::format("{{{}}} can be \"{}\", which is no term of the glossary", argument.name,
                                           argument.values[value]),
                               "add the term to strings/source/glossary.yaml, or use the argument only in a select");
        return;
    }
    const std::string* word = &term->text;
    if (!part.form.empty() && term->translation != nullptr) {
        const auto& forms = term->translation->forms;
        if (const auto form = forms.find(part.form); form != forms.end() && !form->second.text.empty()) {
            word = &form->second.text;
        } else {
            writing.findings.error("placeholder", writing.where,
                                   fmt::format(R"(the term "{}" has no form "{}")", term->text, part.form),
                                   fmt::format("add it under `forms:` at {}", to_string(term->translation->key_where)));
        }
    }
    // A term is read like any text, so that its soft hyphens and no-break spaces can be written by name.
    Message parts;
    parse_markup(to_utf16(*word), {}, writing.where, parts, writing.findings);
    if (part.capital && !parts.empty()) {
        parts.front().text = with_capital(parts.front().text, tag_);
    }
    for (const auto& piece : parts) {
        writing.append(piece.text);
    }
}

void Expander::write(const Message& message, Writing& writing) {
    for (const auto& part : message) {
        const auto index = static_cast<std::uint8_t>(part.index);
        switch (part.kind) {
            case Part::Kind::text:
                writing.append(part.text);
                break;
            case Part::Kind::icon:
                writing.text.append({&RichText::icon_character, 1}, {Mark::Kind::icon, Pen::icon, index});
                break;
            case Part::Kind::emphasis_on:
            case Part::Kind::emphasis_off:
                writing.emphasis += part.kind == Part::Kind::emphasis_on ? 1 : -1;
                writing.emphasis_broken = writing.emphasis_broken || writing.emphasis < 0;
                break;
            case Part::Kind::name:
                write_name(part, writing);
                break;
            case Part::Kind::number: {
                const auto digits = to_utf16(std::to_string(writing.values[index]));
                writing.text.append(digits.substr(0, 1), {Mark::Kind::first_digit, writing.pen(), index});
                writing.text.append(digits.substr(1), {Mark::Kind::digit, writing.pen(), index});
                break;
            }
            case Part::Kind::particle:
                writing.append(korean::particle_form(part.index, korean::ending_of(writing.text.text)));
                break;
            case Part::Kind::select:
                write(select_branch(part, writing.values[index]).message, writing);
                break;
            case Part::Kind::plural:
            case Part::Kind::ordinal:
                write(plurals_.branch_for(part, writing.values[index]).message, writing);
                break;
        }
    }
}

Expansion Expander::expand(const Message& message, const Location& where, Findings& findings) {
    const int errors_before = findings.count(Severity::error);
    for_each_part(message, [&](const Part& part) {
        if (part.kind == Part::Kind::select) {
            check_select(part, where, findings);
        } else if (!part.branches.empty()) {
            plurals_.check_forms(part, arguments_[part.index], where, findings);
        }
    });

    Expansion expansion;
    std::size_t count = 1;
    for (const int index : arguments_of(message)) {
        const auto& argument = arguments_[index];
        Choice choice{index, argument.is_number(), std::vector<int>(argument.values.size())};
        std::iota(choice.values.begin(), choice.values.end(), 0);
        if (argument.is_number()) {
            auto classes = plurals_.classes(message, index, argument);
            choice.values = std::move(classes.samples);
            choice.class_table = std::move(classes.table);
        }
        count = std::min(count * choice.values.size(), max_cases + 1);
        expansion.choices.push_back(std::move(choice));
    }

    std::vector<int> values(expansion.choices.empty() ? 0 : arguments_.size());
    for (std::size_t number = 0; number < count && findings.count(Severity::error) == errors_before; ++number) {
        std::string label;
        auto rest = number;
        for (auto choice = expansion.choices.rbegin(); choice != expansion.choices.rend(); ++choice) {
            const auto& argument = arguments_[choice->argument];
            const int value = values[choice->argument] = choice->values[rest % choice->values.size()];
            rest /= choice->values.size();
            label = fmt::format("{} = {}{}{}", argument.name,
                                choice->is_number ? std::to_string(value) : argument.values[value],
                                label.empty() ? "" : ", ", label);
        }
        Writing writing{values, where, findings};
        write(message, writing);
        if (writing.emphasis_broken || writing.emphasis != 0) {
            findings.error("markup", where, "<em> and </em> do not pair up", "close each <em> with one </em>");
        }
        expanded_characters_ += writing.text.text.size();
        if (count > max_cases || expanded_characters_ > max_expanded_characters) {
            findings.error(
                "limit", where,
                fmt::format("this passes the limit of {} cases a string, or {} expanded characters a language",
                            max_cases, max_expanded_characters),
                "use fewer placeholders in one sentence, or give them fewer values");
        }
        expansion.cases.push_back({std::move(label), std::move(writing.text)});
    }
    return findings.count(Severity::error) == errors_before ? std::move(expansion) : Expansion();
}

}  // namespace xq
