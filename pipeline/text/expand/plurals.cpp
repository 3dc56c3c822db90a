#include "pipeline/text/expand/plurals.hpp"

#include <fmt/format.h>
#include <unicode/plurrule.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <memory>
#include <utility>

#include "pipeline/base/suggest.hpp"
#include "pipeline/text/expand/korean.hpp"
#include "pipeline/text/expand/rich_text.hpp"

namespace xq {
namespace {

const Branch* find_branch(const Part& part, const std::string& selector) {
    const auto found = std::ranges::find(part.branches, selector, &Branch::selector);
    return found == part.branches.end() ? nullptr : &*found;
}

// From 100 on, one entry of the class table serves many numbers, so none of them can have a wording of its own.
bool is_exact_number(std::string_view selector) {
    int number = -1;
    std::from_chars(selector.data() + 1, selector.data() + selector.size(), number);
    return number >= 0 && number < 100 && selector == fmt::format("={}", number);
}

}  // namespace

const std::string& PluralForms::category(const Part& part, int number) {
    const bool ordinal = part.kind == Part::Kind::ordinal;
    auto& table = categories_.at(ordinal ? 1 : 0);
    if (table.empty()) {
        UErrorCode status = U_ZERO_ERROR;
        const std::unique_ptr<icu::PluralRules> rules(icu::PluralRules::forLocale(
            icu::Locale::forLanguageTag(tag_, status), ordinal ? UPLURAL_TYPE_ORDINAL : UPLURAL_TYPE_CARDINAL, status));
        table.resize(class_table_size);
        for (int n = 0; n < class_table_size; ++n) {
            (rules ? rules->select(n) : icu::UnicodeString(u"other")).toUTF8String(table[n]);
        }
    }
    return table[class_table_index(number)];
}

const Branch& PluralForms::branch_for(const Part& part, int number) {
    const auto* branch = find_branch(part, "=" + std::to_string(number));
    branch = branch != nullptr ? branch : find_branch(part, category(part, number));
    return branch != nullptr ? *branch : *find_branch(part, "other");
}

void PluralForms::check_forms(const Part& part, const Argument& argument, const Location& where, Findings& findings) {
    static const std::vector<std::string> names = {"zero", "one", "two", "few", "many", "other"};
    for (const auto& [selector, message] : part.branches) {
        if (selector.starts_with('=') ? !is_exact_number(selector) : std::ranges::count(names, selector) == 0) {
            findings.error("plural-form", where, fmt::format("there is no plural form \"{}\"", selector),
                           selector.starts_with('=') ? "use =0 to =99" : suggest(selector, names));
        }
    }
    std::map<std::string, int> missing;
    for (int n = std::min(argument.max, argument.min + class_table_size); n >= argument.min; --n) {
        const auto& needed = category(part, n);
        if (find_branch(part, needed) == nullptr && find_branch(part, "=" + std::to_string(n)) == nullptr) {
            missing[needed] = n;
        }
    }
    for (const auto& [form, example] : missing) {
        findings.error("plural-form", where,
                       fmt::format("{{{}}} lacks the plural form \"{}\", which {} needs for numbers such as {}",
                                   argument.name, form, tag_, example),
                       fmt::format("add `{} {{…}}` to it", form));
    }
}

NumberClasses PluralForms::classes(const Message& message, int index, const Argument& argument) {
    std::vector<const Part*> plurals;
    bool has_particle = false;
    for_each_part(message, [&](const Part& part) {
        has_particle = has_particle || part.kind == Part::Kind::particle;
        if ((part.kind == Part::Kind::plural || part.kind == Part::Kind::ordinal) && part.index == index) {
            plurals.push_back(&part);
        }
    });
    NumberClasses classes{{}, std::string(class_table_size, '\0')};
    std::vector<std::vector<int>> wordings;
    std::array<bool, class_table_size> seen{};
    for (int n = argument.max; n >= argument.min; --n) {
        if (std::exchange(seen.at(class_table_index(n)), true)) {
            continue;
        }
        // A number takes only the room of its digits, as far as the class table can tell them.
        const int digits = n < 10 ? 1 : (n < 100 ? 2 : 3);
        std::vector<int> wording = {
            digits, has_particle ? static_cast<int>(korean::ending_of(to_utf16(std::to_string(n)))) : 0};
        for (const auto* part : plurals) {
            wording.push_back(static_cast<int>(&branch_for(*part, n) - part->branches.data()));
        }
        const auto found = std::ranges::find(wordings, wording);
        classes.table[class_table_index(n)] = static_cast<char>(found - wordings.begin());
        if (found == wordings.end()) {
            wordings.push_back(std::move(wording));
            classes.samples.push_back(n);
        }
    }
    if (classes.samples.size() == 1) {
        classes.table.clear();
    }
    return classes;
}

}  // namespace xq
