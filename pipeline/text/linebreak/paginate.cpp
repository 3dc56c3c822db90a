#include "pipeline/text/linebreak/paginate.hpp"

namespace xq {
namespace {

class Paginator {
public:
    Paginator(LineFiller& filler, const Frame& frame) : filler_(filler), frame_(frame) {}

    PageSpans page_from(int begin) {
        int limit = begin;
        while (limit < filler_.size() && filler_.kind(limit++) != Cluster::Kind::page_break) {
        }
        auto lines = fill_page(begin, limit, Opportunity::word);
        if (!holds(lines, limit)) {
            lines = frame_.pages ? first_page(begin, lines.back().next, limit) : squeezed(begin, limit);
        }
        avoid_lone_letters(lines);
        return lines;
    }

private:
    [[nodiscard]] bool holds(const PageSpans& lines, int limit) const {
        return lines.back().next == limit && std::ssize(lines) <= frame_.lines;
    }

    // Never empty.
    PageSpans fill_page(int begin, int limit, Opportunity least) {
        PageSpans lines;
        do {
            const int width = frame_.width_of(lines.size());
            const auto line = frame_.wraps ? filler_.fill(begin, limit, width, least) : filler_.unbroken(begin, limit);
            if (line.width > width && width < frame_.width_of(0)) {
                break;  // A word that does not fit beside the arrow may fit the next page's first line.
            }
            lines.push_back(line);
            begin = line.next;
        } while (begin < limit && (!frame_.pages || std::ssize(lines) < frame_.lines));
        return lines;
    }

    // The language's habits give way, one by one, before a label overflows.
    PageSpans squeezed(int begin, int limit) {
        for (const auto least : {Opportunity::within_phrase, Opportunity::poor, Opportunity::last_resort}) {
            if (auto lines = fill_page(begin, limit, least); holds(lines, limit)) {
                return lines;
            }
        }
        return fill_page(begin, limit, Opportunity::poor);
    }

    // Whole phrases give way before a page is turned for their sake.
    PageSpans first_page(int begin, int full, int limit) {
        auto tight = fill_page(begin, limit, Opportunity::within_phrase);
        return holds(tight, limit) ? tight : fill_page(begin, page_end(begin, full, limit), Opportunity::word);
    }

    int last_opportunity(int begin, int end, Opportunity least) {
        while (end > begin && filler_.opportunity(end) < least) {
            --end;
        }
        return end;
    }

    bool next_sentence_fits(int begin, int limit) {
        int end = begin + 1;
        while (end < limit && filler_.opportunity(end) < Opportunity::sentence) {
            ++end;
        }
        return holds(fill_page(begin, end, Opportunity::word), end);
    }

    // A page ends with a sentence, unless that leaves it half empty and the next sentence is cut all the same.
    int page_end(int begin, int full, int limit) {
        const int half = begin + (full - begin) / 2;
        const int sentence = last_opportunity(begin, full, Opportunity::sentence);
        if (sentence > begin && (sentence >= half || next_sentence_fits(sentence, limit))) {
            return sentence;
        }
        const int rest = filler_.unbroken(full, limit).next;
        if (const int clause = last_opportunity(half, full, Opportunity::clause);
            clause > half && !filler_.is_lone_letter(clause, rest)) {
            return clause;
        }
        // A child should not have to turn the page in the middle of a word.
        if (const int word = last_opportunity(begin, full, Opportunity::word);
            word > begin && filler_.cut_at(full) != nullptr) {
            return word;
        }
        if (!filler_.is_lone_letter(full, rest)) {
            return full;
        }
        const int earlier = filler_.earlier_break(begin, full, rest, frame_.width_of(0));
        return filler_.is_lone_letter(begin, earlier) ? full : earlier;
    }

    [[nodiscard]] bool ends_hard(const LineSpan& line) const {
        return line.next > line.begin && filler_.kind(line.next - 1) == Cluster::Kind::line_break;
    }

    // Moves a word down to the line. If that leaves one letter above, that line has to take a word in its turn.
    bool take_neighbour(PageSpans& lines, std::size_t index) {
        if (index == 0 || ends_hard(lines[index - 1])) {
            return false;
        }
        const auto above = lines[index - 1];
        const auto line = lines[index];
        const int at = filler_.earlier_break(above.begin, line.begin, line.next, frame_.width_of(index));
        if (at == line.begin) {
            return false;
        }
        lines[index - 1] = filler_.span(above.begin, at);
        lines[index] = filler_.span(at, line.next);
        // A letter alone behind an ellipsis looks like the answer to it, which is worse than one alone above.
        if (!filler_.is_lone_letter(above.begin, at) || take_neighbour(lines, index - 1) ||
            filler_.ends_with(above, u'…')) {
            return true;
        }
        lines[index - 1] = above;
        lines[index] = line;
        return false;
    }

    void avoid_lone_letters(PageSpans& lines) {
        for (std::size_t i = 1; i < lines.size(); ++i) {
            if ((i + 1 == lines.size() || ends_hard(lines[i])) &&
                filler_.is_lone_letter(lines[i].begin, lines[i].end)) {
                take_neighbour(lines, i);
            }
        }
    }

    LineFiller& filler_;
    const Frame& frame_;
};

}  // namespace

std::vector<PageSpans> break_pages(const RichText& text, const ShapedText& shaped, BreakRules& rules,
                                   const Frame& frame) {
    LineFiller filler(text, shaped, rules, frame.pages);
    Paginator paginator(filler, frame);
    std::vector<PageSpans> pages;
    int begin = 0;
    do {
        begin = pages.emplace_back(paginator.page_from(begin)).back().next;
        // No page starts with a blank line.
        while (begin < filler.size() &&
               (shaped.clusters[begin].is_hard_break() || filler.kind(begin) == Cluster::Kind::space)) {
            ++begin;
        }
    } while (begin < filler.size());
    return pages;
}

}  // namespace xq
