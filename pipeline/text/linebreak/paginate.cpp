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
            // Whole phrases give way before a label overflows, or a page is turned for their sake.
            auto tight = fill_page(begin, limit, Opportunity::within_phrase);
            if (holds(tight, limit) || !frame_.pages) {
                lines = std::move(tight);
            } else {
                lines = fill_page(begin, page_end(begin, lines.back().next, limit), Opportunity::word);
            }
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
        if (const int clause = last_opportunity(half, full, Opportunity::clause); clause > half) {
            return clause;
        }
        const int rest = filler_.unbroken(full, limit).next;
        return filler_.is_lone_letter(full, rest) ? filler_.earlier_break(begin, full, rest, frame_.width_of(0)) : full;
    }

    void avoid_lone_letters(PageSpans& lines) {
        const auto ends_hard = [&](const LineSpan& line) {
            return line.next > line.begin && filler_.kind(line.next - 1) == Cluster::Kind::line_break;
        };
        for (std::size_t i = 1; i < lines.size(); ++i) {
            auto& above = lines[i - 1];
            auto& line = lines[i];
            if ((i + 1 == lines.size() || ends_hard(line)) && !ends_hard(above) &&
                filler_.is_lone_letter(line.begin, line.end)) {
                const int at = filler_.earlier_break(above.begin, line.begin, line.next, frame_.width_of(i));
                above = filler_.span(above.begin, at);
                line = filler_.span(at, line.next);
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
