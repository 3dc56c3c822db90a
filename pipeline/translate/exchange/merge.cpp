#include "pipeline/translate/exchange/merge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "pipeline/base/suggest.hpp"
#include "pipeline/text/load/origin.hpp"
#include "pipeline/translate/exchange/export.hpp"
#include "pipeline/translate/exchange/ids.hpp"
#include "pipeline/translate/memory.hpp"

namespace xq::exchange {
namespace {

using edit::Field;

enum class Verdict { empty, same, project_stays, taken, conflict };

Verdict judge(const Row& row, const std::string& held) {
    const auto comparable = with_spacing(printable(held), row.spacing);
    if (row.translation.empty() || row.translation == comparable) {
        return row.translation.empty() ? Verdict::empty : Verdict::same;
    }
    if (!is_changed(row)) {
        return Verdict::project_stays;
    }
    const auto went_out = [&](const std::string& text) { return row.mark->translation == fingerprint(text); };
    const bool is_as_exported = !row.mark || went_out(printable(held)) || went_out(comparable);
    return is_as_exported || without_padding(held).empty() ? Verdict::taken : Verdict::conflict;
}

// The lines of `ours`, then those that only `theirs` has.
std::string joined_lines(std::string ours, const std::string& theirs) {
    std::istringstream lines(theirs);
    for (std::string line; std::getline(lines, line);) {
        if (fmt::format("\n{}\n", ours).find(fmt::format("\n{}\n", line)) == std::string::npos) {
            ours += (ours.empty() ? "" : "\n") + line;
        }
    }
    return ours;
}

class SentenceMerge {
public:
    SentenceMerge(const MatchedSentence& match, const Merge& merge)
        : match_(match),
          merge_(merge),
          is_gone_(match.fate.kind == Fate::Kind::gone),
          key_(match.fate.kind == Fate::Kind::edited ? match.fate.sentence->text : match.exported),
          file_(is_gone_ ? &merge.editor.obsolete() : merge.editor.holder(key_)) {}

    void run() {
        std::vector<Unit> units;
        for (const auto& [row, field] : match_.rows) {
            const auto is_repeat = [&, row = row, field = field](const Unit& unit) {
                return unit.field == field && unit.row->translation == row->translation &&
                       unit.row->comment == row->comment;
            };
            if (field.empty() || key_.empty()) {
                set_stray_aside(*row);
            } else if (std::ranges::none_of(units, is_repeat)) {
                units.push_back({row, field, shown(field), judge(*row, shown(field))});
            }
        }
        // A context without a wording of its own shows the general text, so that has to be settled first.
        std::stable_partition(units.begin(), units.end(), [](const Unit& unit) { return unit.field.size() == 1; });
        for (const auto& unit : units) {
            merge_wording(unit);
            merge_comment(unit);
        }
        merge_review_mark(units);
    }

private:
    struct Unit {
        const Row* row = nullptr;
        Field field;
        std::string held;  ///< What the project showed for it.
        Verdict verdict = Verdict::empty;
    };

    [[nodiscard]] std::string stored(const Field& field) const {
        return file_ != nullptr ? file_->get(key_, field) : "";
    }

    [[nodiscard]] std::string shown(const Field& field) const {
        const auto own = stored(field);
        return without_padding(own).empty() && field[0] == "contexts" ? stored({"text"}) : own;
    }

    // A sentence with one context needs no more than its general text.
    [[nodiscard]] Field home_of(const Field& field) const {
        return field[0] == "contexts" && match_.contexts.size() == 1 && stored(field).empty() ? Field{"text"} : field;
    }

    void store(const Field& field, const std::string& text) {
        file_ = file_ != nullptr ? file_ : &merge_.editor.home_of(*match_.fate.sentence->uses.front());
        if (!file_->has(key_)) {
            file_->add(key_, "");
        }
        file_->set(key_, field, text);
    }

    [[nodiscard]] const std::vector<Conflict>& conflicts() const {
        static const std::vector<Conflict> none;
        const auto* entry = (is_gone_ ? merge_.obsolete : merge_.language).find(key_);
        return entry != nullptr ? entry->conflicts : none;
    }

    void set_aside(const std::string& text) const {
        auto& obsolete = merge_.editor.obsolete();
        for (int number = 1;; ++number) {
            const auto key = workbench::set_aside_key(key_, number);
            if (!obsolete.has(key)) {
                obsolete.add(key, "");
                obsolete.set(key, {"text"}, text);
            }
            if (obsolete.get(key, {"text"}) == text) {
                return;
            }
        }
    }

    void report_unmatched(const Row& row, const std::string& cause, std::string fix) const {
        merge_.findings
            .warning("stale-translation", row.where,
                     fmt::format(R"({}, so "{}" is kept in obsolete.yaml)", cause, row.translation), std::move(fix))
            .source = key_;
        ++merge_.plan.unmatched;
    }

    void set_stray_aside(const Row& row) const {
        if (!is_changed(row)) {
            return;
        }
        auto contexts = match_.contexts;
        std::erase(contexts, "");
        set_aside(row.translation);
        if (key_.empty()) {
            report_unmatched(row, "this row has no source text", "put the translation in its sentence's row");
        } else {
            report_unmatched(row, fmt::format(R"(the source has no "{}" in the context "{}")", key_, row.context),
                             suggest(row.context, contexts));
        }
    }

    // False if the entry has that conflict already.
    bool add_conflict(const Field& field, const std::string& text) {
        if (std::ranges::any_of(conflicts(),
                                [&](const Conflict& c) { return c.field == field && c.wording.text == text; })) {
            return false;
        }
        auto key = field_name(field);
        for (int number = 2; !stored({"conflicts", key}).empty(); ++number) {
            key = fmt::format("{} ({})", field_name(field), number);
        }
        store({"conflicts", key}, text);
        return true;
    }

    void take(const Row& row, const Field& field) {
        const auto replaced = stored(field);
        // Without a mark, nothing shows that the translator has seen what this replaces.
        if (!row.mark && !without_padding(replaced).empty() && replaced != row.translation) {
            set_aside(replaced);
            ++merge_.plan.replaced;
        }
        if (shown(field) != row.translation) {
            store(field, row.translation);
        }
        for (const auto& conflict : conflicts()) {
            if (conflict.field == field && conflict.wording.text == row.translation) {
                file_->clear(key_, {"conflicts", conflict.key});
            }
        }
    }

    void merge_wording(const Unit& unit) {
        const auto& row = *unit.row;
        const auto field = home_of(unit.field);
        if (unit.verdict == Verdict::taken) {
            take(row, field);
            record(unit.held.empty() ? Difference::Kind::added : Difference::Kind::changed, unit);
            return;
        }
        if (unit.verdict == Verdict::empty) {
            return;
        }
        // The general text has changed under it.
        if (!unit.held.empty() && field[0] == "contexts" && shown(field) != unit.held) {
            store(field, unit.held);
        }
        if (unit.verdict == Verdict::conflict && add_conflict(field, row.translation)) {
            record(Difference::Kind::conflict, unit);
        } else {
            ++(unit.verdict == Verdict::project_stays && !is_gone_ ? merge_.plan.newer_here : merge_.plan.unchanged);
        }
    }

    void record(Difference::Kind kind, const Unit& unit) const {
        const auto& row = *unit.row;
        if (is_gone_) {
            const auto* near = match_.fate.sentence;
            report_unmatched(row, fmt::format(R"(the source has no "{}")", key_),
                             near != nullptr
                                 ? fmt::format(R"(if it translates "{}", put that in its place)", near->text)
                                 : "export a new file to see today's sentences");
        } else {
            merge_.plan.differences.push_back({kind, key_, row.context, unit.held, row.translation});
        }
    }

    void merge_comment(const Unit& unit) {
        const auto& row = *unit.row;
        if (row.comment.empty() || (row.mark && row.mark->comment == fingerprint(row.comment))) {
            return;
        }
        const Field field = {"comments", field_name(home_of(unit.field))};
        const auto held = stored(field);
        const bool is_as_exported = row.mark && row.mark->comment == fingerprint(without_padding(held));
        if (const auto merged = is_as_exported ? row.comment : joined_lines(held, row.comment); merged != held) {
            store(field, merged);
            ++merge_.plan.comments;
        }
    }

    // What the row translates, as `was` would name it, if that has been edited since.
    [[nodiscard]] std::string outdated_source(const Row& row) const {
        if (key_ != match_.exported) {
            return match_.exported;
        }
        const auto* from = row.mark ? merge_.project.find_language(row.mark->from) : nullptr;
        if (from == nullptr || from->find(key_) == nullptr || row.mark->source == fingerprint(printable(key_))) {
            return "";
        }
        const bool is_current = row.mark->source == fingerprint(printable(shown_source(*from, key_, row.context)));
        return is_current ? "" : earlier_wording(from->tag, row.source);
    }

    // A flag speaks of the wording beside it and the source above it, so it counts only where the project has both.
    void merge_review_mark(const std::vector<Unit>& units) {
        const auto held = stored({"was"});
        std::string wanted;
        bool is_approved = false;
        bool is_open = false;
        for (const auto& unit : units) {
            const auto& row = *unit.row;
            const bool is_taken = unit.verdict == Verdict::taken;
            if (unit.verdict == Verdict::empty) {
                continue;
            }
            if (const auto earlier = outdated_source(row); !earlier.empty()) {
                wanted = is_taken ? earlier : wanted;
                is_open = true;
            } else if (!is_taken && unit.verdict != Verdict::same) {
                is_open = true;
            } else if (row.needs_review == true) {
                const bool is_news = is_taken || !row.mark || row.mark->was.empty();
                wanted = !is_news ? wanted : row.was.empty() ? key_ : row.was;
                is_open = true;
            } else if (is_taken || row.needs_review == false) {
                is_approved = is_approved || !row.mark || row.mark->was == fingerprint(held);
            }
        }
        if (held.empty() && !wanted.empty()) {
            store({"was"}, wanted);
            ++merge_.plan.marked;
        } else if (!held.empty() && is_approved && !is_open) {
            file_->clear(key_, {"was"});
            ++merge_.plan.reviewed;
        }
    }

    const MatchedSentence& match_;
    const Merge& merge_;
    bool is_gone_;
    std::string key_;
    edit::TranslationFile* file_;  ///< That holds the entry; null until there is one.
};

}  // namespace

void merge_sentence(const MatchedSentence& match, const Merge& merge) {
    SentenceMerge(match, merge).run();
}

}  // namespace xq::exchange
