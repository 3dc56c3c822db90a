#include "pipeline/text/linebreak/line_filler.hpp"

#include <unicode/uchar.h>

#include <algorithm>

namespace xq {

LineFiller::LineFiller(const RichText& text, const ShapedText& shaped, BreakRules& rules, bool with_sentences)
    : text_(text), shaped_(shaped), rules_(rules), with_sentences_(with_sentences), offsets_(size() + 1) {
    for (int i = 0; i < size(); ++i) {
        offsets_[i + 1] = offsets_[i] + shaped.clusters[i].width;
    }
}

Opportunity LineFiller::opportunity(int at) {
    if (opportunities_.empty()) {
        opportunities_ = rules_.find(text_.text, with_sentences_);
        for (const auto& [cluster, cut] : shaped_.cuts) {
            auto& found = opportunities_[shaped_.clusters[cluster].begin];
            found = cut.before.text.empty() ? found : std::max(found, Opportunity::within_phrase);
        }
    }
    return at == size() ? Opportunity::sentence : opportunities_[shaped_.clusters[at].begin];
}

const Cut* LineFiller::cut_at(int at) const {
    return find_in(shaped_.cuts, at);
}

int LineFiller::hyphen_width(const LineSpan& line) const {
    return line.hyphen ? shaped_.hyphen.advance : line.tail != nullptr ? line.tail->before.width : 0;
}

LineSpan LineFiller::span(int begin, int next) const {
    LineSpan line{begin, next, next};
    line.hyphen = next > begin && next < size() && kind(next - 1) == Cluster::Kind::soft_hyphen;
    while (line.end > begin && kind(line.end - 1) != Cluster::Kind::ink &&
           kind(line.end - 1) != Cluster::Kind::number) {
        --line.end;
    }
    if (line.end > begin) {
        line.hyphen = line.hyphen && !ends_with(line, u'-') && !ends_with(line, u'‐');
        line.head = cut_at(begin);
        line.tail = cut_at(next);
        line.width = (line.head != nullptr ? line.head->after.width : shaped_.clusters[begin].ink_before) +
                     offsets_[line.end] - offsets_[line.first()] +
                     std::max(shaped_.clusters[line.end - 1].ink_after, hyphen_width(line));
    }
    return line;
}

LineSpan LineFiller::unbroken(int begin, int limit) const {
    int next = begin;
    while (next < limit && !shaped_.clusters[next++].is_hard_break()) {
    }
    return span(begin, next);
}

LineSpan LineFiller::fill(int begin, int limit, int width, Opportunity least) {
    const auto whole = unbroken(begin, limit);
    if (whole.width <= width) {
        return whole;
    }
    int best = 0;
    auto best_rank = Opportunity::none;
    for (int at = whole.first() + 1; at < whole.end; ++at) {
        const auto rank = std::min(opportunity(at), least);
        const auto line = rank < std::min(least, Opportunity::poor) ? LineSpan() : span(begin, at);
        if (line.end <= begin) {
            continue;
        }
        if (line.width <= width) {
            best = rank >= best_rank ? at : best;
            best_rank = std::max(rank, best_rank);
        } else if (line.width - hyphen_width(line) > width) {
            // Without its hyphen a piece may still fit, and then so may the rest of its word.
            best = best > 0 ? best : at;
            break;
        }
    }
    return best == 0 ? whole : span(begin, best);
}

bool LineFiller::ends_with(const LineSpan& line, char16_t unit) const {
    return line.end > line.begin && text_.text[shaped_.clusters[line.end - 1].end - 1] == unit;
}

bool LineFiller::is_lone_letter(int begin, int end) const {
    int letters = 0;
    for (int at = begin; at < end && letters < 2; ++at) {
        const auto& cluster = shaped_.clusters[at];
        const char16_t unit = text_.text[cluster.begin];
        if (u_isalnum(unit) != 0 || unit == RichText::icon_character || U16_IS_SURROGATE(unit)) {
            letters += cluster.kind == Cluster::Kind::number ? cluster.glyph_count : 1;
        }
    }
    return letters < 2;
}

int LineFiller::earlier_break(int begin, int before, int end, int width) {
    for (const auto least : {Opportunity::word, Opportunity::within_phrase}) {
        for (int at = before - 1; at > begin && span(at, end).width <= width; --at) {
            if (opportunity(at) >= least && cut_at(at) == nullptr && !is_lone_letter(at, end) &&
                span(begin, at).end > begin && span(begin, at).width <= std::max(width, span(begin, before).width)) {
                return at;
            }
        }
    }
    return before;
}

}  // namespace xq
