#include "pipeline/text/expand/plurals.hpp"

#include <fmt/format.h>
#include <unicode/plurrule.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <memory>

#include "pipeline/base/bytes.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/text/expand/korean.hpp"
#include "pipeline/text/expand/rich_text.hpp"

namespace xq {
namespace {

const Branch* find_branch(const Part& part, const std::string& selector) {
    const auto found = std::ranges::find(part.branches, selector, &Branch::selector);
    return found == part.branches.end() ? nullptr : &*found;
}

// From 100 on, numbers are sorted by their plural forms alone.
bool is_exact_number(std::string_view selector) {
    int number = -1;
    std::from_chars(selector.data() + 1, selector.data() + selector.size(), number);
    return number >= 0 && number < 100 && selector == fmt::format("={}", number);
}

void add_exceptions(const std::vector<int>& class_of, int least, std::string& table) {
    for (int n = least; n < std::ssize(class_of); ++n) {
        if (class_of[n] != get_u8(table, class_table_index(n))) {
            put_u16(table, n);
            put_u8(table, class_of[n]);
        }
    }
    put_u16(table, 0);
}

}  // namespace

const std::vector<std::string>& PluralForms::categories(const Part& part, int last) {
    const bool ordinal = part.kind == Part::Kind::ordinal;
    auto& table = categories_.at(ordinal ? 1 : 0);
    if (std::ssize(table) <= last) {
        UErrorCode status = U_ZERO_ERROR;
        const std::unique_ptr<icu::PluralRules> rules(icu::PluralRules::forLocale(
            icu::Locale::forLanguageTag(tag_, status), ordinal ? UPLURAL_TYPE_ORDINAL : UPLURAL_TYPE_CARDINAL, status));
        for (auto n = static_cast<int>(table.size()); n <= last; ++n) {
            (rules ? rules->select(n) : icu::UnicodeString(u"other")).toUTF8String(table.emplace_back());
        }
    }
    return table;
}

const Branch& PluralForms::branch_for(const Part& part, int number) {
    const auto* branch = find_branch(part, "=" + std::to_string(number));
    branch = branch != nullptr ? branch : find_branch(part, categories(part, number)[number]);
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
    for (int n = argument.max; n >= argument.min; --n) {
        const auto& needed = categories(part, n)[n];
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
    std::vector<int> wording;
    std::vector<int> class_of(argument.max + 1);
    for (int n = argument.max; n >= argument.min; --n) {
        const auto is_like_next_hundred = [&](const Part* part) {
            const auto& names = categories(*part, n + 100);
            return names[n] == names[n + 100];
        };
        if (n >= 100 && n + 100 <= argument.max && std::ranges::all_of(plurals, is_like_next_hundred)) {
            class_of[n] = class_of[n + 100];
        } else {
            // A number takes only the room of its digits, as far as the class table can tell them.
            const int digits = n < 10 ? 1 : (n < 100 ? 2 : 3);
            wording = {digits, has_particle ? static_cast<int>(korean::ending_of(to_utf16(std::to_string(n)))) : 0};
            for (const auto* part : plurals) {
                wording.push_back(static_cast<int>(&branch_for(*part, n) - part->branches.data()));
            }
            const auto found = std::ranges::find(wordings, wording);
            class_of[n] = static_cast<int>(found - wordings.begin());
            if (found == wordings.end()) {
                wordings.push_back(wording);
                classes.samples.push_back(n);
            }
        }
        classes.table[class_table_index(n)] = static_cast<char>(class_of[n]);
    }
    add_exceptions(class_of, argument.min, classes.table);
    if (classes.samples.size() == 1) {
        classes.table.clear();
    }
    return classes;
}

}  // namespace xq
