#include "pipeline/translate/edit/merge.hpp"

#include <algorithm>
#include <list>
#include <utility>

#include "pipeline/translate/edit/emit.hpp"
#include "pipeline/translate/edit/lines.hpp"
#include "pipeline/translate/edit/pairing.hpp"

namespace xq::edit {
namespace {

// One entry or item, in whichever versions have it.
struct Versions {
    const Part* base = nullptr;
    const Part* ours = nullptr;
    const Part* theirs = nullptr;
};

template <class Value>
Value ours_if_changed(const Value& base, const Value& ours, const Value& theirs) {
    return ours == base ? theirs : ours;
}

bool same_value(const Part* a, const Part* b) {
    return a != nullptr && b != nullptr && same_content(a->content(), b->content());
}

// The comments that we have written above a part or in it.
std::string own_comments(const std::string& base, const std::string& ours) {
    const auto all = ours == base ? "" : comments_in(ours);
    std::string own;
    for (const auto line : split_lines(all)) {
        own += base.find(line) == std::string::npos ? line : "";
    }
    return own;
}

bool holds_records(const Part& part) {
    return part.value.is_map() || std::ranges::any_of(part.content().items, &yaml::Node::is_map);
}

// In their order unless we have changed it. What only the other side has follows its neighbour there, and what we
// have added at the end stays at the end.
std::list<Versions> line_up(const Part& base, const Part& ours, const Part& theirs, const MergeRules& rules) {
    const auto in_ours = pair_edited(base.parts, ours.parts, rules);
    const auto in_theirs = pair_edited(base.parts, theirs.parts, rules);
    const auto twins = pair_equal(ours.parts, theirs.parts, rules);
    std::vector<Versions> our_side(ours.parts.size());
    std::vector<Versions> their_side(theirs.parts.size());
    std::vector<std::size_t> our_order;
    for (std::size_t i = 0; i < base.parts.size(); ++i) {
        const Versions versions{&base.parts[i], in_ours[i] ? &ours.parts[*in_ours[i]] : nullptr,
                                in_theirs[i] ? &theirs.parts[*in_theirs[i]] : nullptr};
        if (const auto at = in_ours[i]) {
            our_side[our_order.emplace_back(*at)] = versions;
        }
        if (const auto at = in_theirs[i]) {
            their_side[*at] = versions;
        }
    }
    for (std::size_t i = 0; i < ours.parts.size(); ++i) {
        our_side[i].ours = &ours.parts[i];
        if (const auto at = twins[i]; at && our_side[i].base == nullptr && their_side[*at].base == nullptr) {
            our_side[i] = their_side[*at] = {nullptr, &ours.parts[i], &theirs.parts[*at]};
        }
    }
    for (std::size_t i = 0; i < theirs.parts.size(); ++i) {
        their_side[i].theirs = &theirs.parts[i];
    }

    const bool they_lead = std::ranges::is_sorted(our_order);
    const auto& leading = they_lead ? their_side : our_side;
    const auto& following = they_lead ? our_side : their_side;
    const auto is_shared = [](const Versions& one) { return one.ours != nullptr && one.theirs != nullptr; };
    const auto last_shared = std::find_if(following.rbegin(), following.rend(), is_shared).base();
    std::list<Versions> all(leading.begin(), leading.end());
    auto next = all.begin();
    for (auto one = following.begin(); one != following.end(); ++one) {
        if (is_shared(*one)) {
            next = std::next(std::ranges::find(all, one->ours, &Versions::ours));
        } else {
            all.insert(they_lead && one >= last_shared ? all.end() : next, *one);
        }
    }
    return all;
}

class Merger {
public:
    explicit Merger(const MergeRules& rules) : rules_(rules) {}

    Merged run(const Part& base, const Part& ours, const Part& theirs) && {
        merged_.file = merge_parts(base, ours, theirs);
        return std::move(merged_);
    }

private:
    void report(Conflict::Kind kind, const Part* theirs) {
        merged_.conflicts.push_back({kind, path_, theirs != nullptr ? emit_value(theirs->content()) : ""});
    }

    [[nodiscard]] std::string label_of(const Part& part, std::size_t place) const {
        const auto name = part.role == Part::Role::entry ? part.key : rules_.name_of(part.content());
        return name.empty() ? "item " + std::to_string(place + 1) : name;
    }

    Part merge_parts(const Part& base, const Part& ours, const Part& theirs) {
        auto merged = ours;
        merged.value.kind = ours.is_scalar() ? theirs.value.kind : ours.value.kind;
        merged.body = ours_if_changed(base.body, ours.body, theirs.body);
        merged.indent = ours_if_changed(base.indent, ours.indent, theirs.indent);
        merged.parts.clear();
        std::string left_behind;
        for (const auto& one : line_up(base, ours, theirs, rules_)) {
            path_.push_back(label_of(one.ours != nullptr ? *one.ours : *one.theirs, merged.parts.size()));
            if (auto part = settle(one, left_behind)) {
                part->lead.insert(0, std::exchange(left_behind, ""));
                merged.parts.push_back(std::move(*part));
            }
            path_.pop_back();
        }
        merged.tail = left_behind + ours_if_changed(base.tail, ours.tail, theirs.tail);
        return merged;
    }

    // Gives nothing for a part that goes. What we wrote there is then added to `left_behind`, as comments.
    std::optional<Part> settle(const Versions& one, std::string& left_behind) {
        const auto& [base, ours, theirs] = one;
        if (ours != nullptr && theirs != nullptr) {
            return merge_part(base, *ours, *theirs);
        }
        if (base == nullptr || (ours == nullptr && rules_.comes_back(path_, *theirs))) {
            return ours != nullptr ? *ours : *theirs;
        }
        if (ours == nullptr) {
            if (!same_value(base, theirs)) {
                report(Conflict::Kind::we_removed, nullptr);
            }
        } else if (same_value(base, ours)) {
            left_behind += own_comments(base->lead + base->lines(), ours->lead + ours->lines());
        } else if (rules_.cannot_stay(path_, *ours)) {
            report(Conflict::Kind::commented_out, nullptr);
            left_behind += ours->lead + emit_comment(ours->lines());
        } else {
            report(Conflict::Kind::they_removed, nullptr);
            return *ours;
        }
        return std::nullopt;
    }

    Part merge_part(const Part* base, const Part& ours, const Part& theirs) {
        const bool by_parts = !ours.is_scalar() && ours.value.kind == theirs.value.kind && !rules_.entries_are_whole &&
                              (holds_records(ours) || holds_records(theirs) || rules_.is_collection(path_, ours));
        const bool both_changed = !same_value(base, &ours) && !same_value(base, &theirs) && !same_value(&ours, &theirs);
        auto merged = ours;
        if (by_parts && (both_changed || (ours.is_open && theirs.is_open) || !same_value(base, &theirs))) {
            merged = merge_fields(base, ours, theirs);
        } else if (both_changed) {
            report(Conflict::Kind::both_changed, &theirs);
        } else if (same_value(base, &ours) && (ours.lines() == base->lines() || !same_value(base, &theirs))) {
            merged = theirs;
            merged.lead = ours.lead + own_comments(base->lines(), ours.lines());
            if (ours.is_scalar() && theirs.is_scalar() && ours.value.text != theirs.value.text) {
                merged_.rewordings.push_back({ours.value.text, theirs.value.text});
            }
        }
        if (base != nullptr && ours.lead == base->lead) {
            merged.lead.replace(0, ours.lead.size(), theirs.lead);
        }
        return merged;
    }

    Part merge_fields(const Part* base, const Part& ours, const Part& theirs) {
        const auto ancestor = base != nullptr && base->value.kind == ours.value.kind ? base->opened() : Part();
        auto merged = merge_parts(ancestor, ours.opened(), theirs.opened());
        if (ours.is_open && (theirs.is_open || !same_value(base, &ours))) {
            return merged;
        }
        // One side has it in braces, which have no lines to merge.
        const auto comments = own_comments(base != nullptr ? base->lines() : "", ours.lines());
        if (same_value(&merged, &theirs)) {
            merged = theirs;
        } else if (!theirs.is_open) {
            merged.rewrite(merged.content());
        }
        merged.lead = ours.lead + comments;
        return merged;
    }

    const MergeRules& rules_;
    std::vector<std::string> path_;
    Merged merged_;
};

}  // namespace

Merged merge_outlines(const Part& base, const Part& ours, const Part& theirs, const MergeRules& rules) {
    return Merger(rules).run(base, ours, theirs);
}

}  // namespace xq::edit
