// Fills lines with the clusters of one shaped text. Positions are clusters' indices.
#pragma once

#include <vector>

#include "pipeline/text/expand/rich_text.hpp"
#include "pipeline/text/linebreak/break_rules.hpp"
#include "pipeline/text/shape/shaped_text.hpp"

namespace xq {

struct LineSpan {
    int begin = 0;
    int end = 0;          ///< Without the spaces or the break behind the line.
    int next = 0;         ///< Where the following line begins.
    bool hyphen = false;  ///< It ends at a soft hyphen.
    int width = 0;
    const Cut* head = nullptr;  ///< That it starts behind,
    const Cut* tail = nullptr;  ///< and that it ends at.

    /// The first cluster that it shows.
    [[nodiscard]] int first() const { return head != nullptr ? head->resume : begin; }
};

class LineFiller {
public:
    LineFiller(const RichText& text, const ShapedText& shaped, BreakRules& rules, bool with_sentences);

    [[nodiscard]] int size() const { return static_cast<int>(shaped_.clusters.size()); }
    [[nodiscard]] Cluster::Kind kind(int at) const { return shaped_.clusters[at].kind; }

    /// The line that runs from `begin` to a break at `next`.
    [[nodiscard]] LineSpan span(int begin, int next) const;
    /// The line from `begin` to the next hard break, or to `limit`.
    [[nodiscard]] LineSpan unbroken(int begin, int limit) const;
    /// The longest line within `width` that ends at an opportunity of `least` or better, else at the best there is. If
    /// even the first word is too wide, it is the line. A last resort counts only if it is `least`.
    [[nodiscard]] LineSpan fill(int begin, int limit, int width, Opportunity least);

    /// Null unless a break before this cluster cuts a word.
    [[nodiscard]] const Cut* cut_at(int at) const;
    /// The opportunity before a cluster.
    [[nodiscard]] Opportunity opportunity(int at);
    /// Whether the clusters hold no more than one letter, whatever marks go with it.
    [[nodiscard]] bool is_lone_letter(int begin, int end) const;
    /// Whether the line's text ends in this character.
    [[nodiscard]] bool ends_with(const LineSpan& line, char16_t unit) const;
    /// The last break between words in (begin, before) that leaves more than one letter up to `end`, within `width`;
    /// else `before`.
    [[nodiscard]] int earlier_break(int begin, int before, int end, int width);

private:
    [[nodiscard]] int hyphen_width(const LineSpan& line) const;

    const RichText& text_;
    const ShapedText& shaped_;
    BreakRules& rules_;
    bool with_sentences_;
    std::vector<int> offsets_;  ///< The pen's position at each cluster.
    std::vector<Opportunity> opportunities_;
};

}  // namespace xq
