// The expand stage: a message becomes one plain text for each case of its arguments.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "pipeline/text/expand/message.hpp"
#include "pipeline/text/expand/plurals.hpp"
#include "pipeline/text/expand/rich_text.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq {

inline constexpr std::size_t max_cases = 4096;
/// For all the strings of one language together.
inline constexpr std::size_t max_expanded_characters = 4'000'000;

/// An argument by which a string varies.
struct Choice {
    int argument = 0;
    bool is_number = false;
    /// What the console holds in each case: a name's index, or a sample of a class of numbers.
    std::vector<int> values;
    std::string class_table;
};

struct ExpandedCase {
    std::string label;  ///< Such as "piece = black-cat, count = 1". Empty for a string that does not vary.
    RichText text;
};

struct Expansion {
    std::vector<Choice> choices;
    /// Every combination of the choices' values, the last choice changing fastest. Empty after an error.
    std::vector<ExpandedCase> cases;
};

/// Expands messages with one language's glossary and plural rules.
class Expander {
public:
    Expander(const Project& project, const Language& language);

    [[nodiscard]] Expansion expand(const Message& message, const Location& where, Findings& findings);

private:
    struct Term {
        std::string text;
        const Translation* translation = nullptr;
    };
    struct Writing;

    [[nodiscard]] const Term* find_term(int argument, int value) const;
    void check_select(const Part& part, const Location& where, Findings& findings) const;
    [[nodiscard]] const Branch& select_branch(const Part& part, int value) const;
    void write(const Message& message, Writing& writing);
    void write_name(const Part& part, Writing& writing) const;

    const std::vector<Argument>& arguments_;
    std::string tag_;
    std::map<std::string, Term> terms_;
    PluralForms plurals_;
    std::size_t expanded_characters_ = 0;
};

}  // namespace xq
