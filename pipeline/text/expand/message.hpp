// A text with ICU MessageFormat placeholders and our markup, parsed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/text/fonts/recipes.hpp"
#include "pipeline/text/load/language.hpp"
#include "pipeline/text/load/script.hpp"

namespace xq {

inline constexpr std::size_t max_message_length = 8000;

struct Branch;

struct Part {
    enum class Kind { text, icon, emphasis_on, emphasis_off, name, number, particle, select, plural, ordinal };

    Kind kind = Kind::text;
    std::u16string text;
    int index = 0;     ///< The argument's, the icon's or the Korean particle's.
    std::string form;  ///< Which form of a name.
    bool capital = false;
    std::vector<Branch> branches;
};

using Message = std::vector<Part>;

struct Branch {
    std::string selector;  ///< "other", "few", "=0", a term's id, "feminine"
    Message message;
};

/// Gives nothing, and findings, if the syntax is wrong or names an unknown argument or tag.
[[nodiscard]] std::optional<Message> parse_message(const Wording& wording, const std::vector<Argument>& arguments,
                                                   const std::vector<Icon>& icons, Findings& findings);

/// Calls `visit` on every part, those within branches too.
template <typename Visit>
void for_each_part(const Message& message, const Visit& visit) {
    for (const auto& part : message) {
        visit(part);
        for (const auto& branch : part.branches) {
            for_each_part(branch.message, visit);
        }
    }
}

/// The arguments that a message uses, in order of appearance. `shown` leaves out those that only pick a branch.
[[nodiscard]] std::vector<int> arguments_of(const Message& message, bool shown = false);

}  // namespace xq
