// Sorts a number's range into the classes that a message words differently.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "pipeline/text/expand/message.hpp"

namespace xq {

/// The console finds a number's class in a table of this many entries; above it, the last two digits decide. The
/// numbers for which they do not, such as Italian's 800th, are listed behind it.
inline constexpr int class_table_size = 200;

[[nodiscard]] constexpr int class_table_index(int number) {
    return number < class_table_size ? number : 100 + number % 100;
}

struct NumberClasses {
    std::vector<int> samples;  ///< The largest number of each class.
    /// A class for each class_table_index; then each exception's word and class, and a word 0. Empty for one class.
    std::string table;
};

class PluralForms {
public:
    explicit PluralForms(std::string tag) : tag_(std::move(tag)) {}

    /// The branch of a plural or ordinal part that the number takes.
    [[nodiscard]] const Branch& branch_for(const Part& part, int number);

    /// Reports the forms that the language needs for the argument's range and the part lacks.
    void check_forms(const Part& part, const Argument& argument, const Location& where, Findings& findings);

    [[nodiscard]] NumberClasses classes(const Message& message, int index, const Argument& argument);

private:
    /// "one", "few" and so on, for each number up to `last` at least.
    [[nodiscard]] const std::vector<std::string>& categories(const Part& part, int last);

    std::string tag_;
    std::array<std::vector<std::string>, 2> categories_;  ///< Cardinal and ordinal, by number, filled as needed.
};

}  // namespace xq
