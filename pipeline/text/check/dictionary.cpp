#include "pipeline/text/check/dictionary.hpp"

#include <fmt/core.h>
#include <tsl/robin_map.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "pipeline/base/suggest.hpp"
#include "pipeline/text/check/near_match.hpp"
#include "pipeline/text/load/origin.hpp"
#include "pipeline/text/load/variant.hpp"

namespace xq {
namespace {

class DictionaryCheck {
public:
    DictionaryCheck(const Script& script, const Language& language, Findings& findings)
        : script_(script), language_(language), findings_(findings) {}

    Progress run() {
        Progress progress;
        const bool has_all = language_.is_source() || is_variant(language_);
        contexts_.reserve(script_.strings.size());
        for (const auto* string : script_.translatable()) {
            auto& seen = contexts_[string->text];
            const auto* translation = language_.find(string->text);
            const bool translated = has_all || (translation != nullptr && translation->wording_for(*string) != nullptr);
            if (!translated) {
                report_missing(*string, translation);
            }
            if (translation != nullptr && translation->short_for(*string) != nullptr && string->box != no_box) {
                useful_shorts_.insert(translation->short_for(*string));
            }
            if (std::ranges::count(seen, string->context) == 0) {
                seen.push_back(string->context);
                ++progress.total;
                progress.translated += translated ? 1 : 0;
            }
        }
        find_edits();
        for (const auto& [source, translation] : language_.dictionary) {
            if (const auto used = contexts_.find(source); used != contexts_.end()) {
                check_entry(source, translation, used->second);
                progress.needs_review += !translation.was.text.empty() || !translation.conflicts.empty() ? 1 : 0;
            } else if (script_.whole) {
                report_stale(source, translation);
            }
        }
        return progress;
    }

private:
    Finding& warn(const char* kind, const Location& where, const std::string& source, std::string cause,
                  std::string fix) {
        auto& finding = findings_.warning(kind, where, std::move(cause), std::move(fix));
        finding.language = language_.tag;
        finding.source = source;
        return finding;
    }

    void report_missing(const SourceString& string, const Translation* translation) {
        // A file or an entry that could not be read has its own finding.
        if (!language_.whole || (translation != nullptr && translation->misread) ||
            !reported_.insert(string.text + '\0' + string.context).second) {
            return;
        }
        const auto in_context = string.context.empty() ? "" : fmt::format(" in the context \"{}\"", string.context);
        auto& finding = warn(
            "missing-translation", translation != nullptr ? translation->key_where : string.where, string.text,
            fmt::format("\"{}\"{} has no translation in {}, so {} is shown", string.text, in_context, language_.tag,
                        language_.fallback.text),
            translation != nullptr ? "write it behind the colon, between double quotes"
                                   : "run `xqpack update`, which adds its key or carries an older translation over");
        if (translation == nullptr && contexts_.at(string.text).empty()) {
            keyless_.push_back({string.text});
        }
        finding.string_id = script_.number_of(string);
    }

    void find_edits() {
        std::vector<LoneSentence> gone;
        for (const auto& [source, translation] : language_.dictionary) {
            if (!keyless_.empty() && !contexts_.contains(source)) {
                gone.push_back({source});
            }
        }
        for (const auto& match : near_matches(gone, keyless_)) {
            edited_to_[gone[match.gone].text] = keyless_[match.added].text;
        }
    }

    void report_stale(const std::string& source, const Translation& translation) {
        const auto edit = edited_to_.find(source);
        const bool is_near = edit != edited_to_.end();
        warn("stale-translation", translation.key_where, source,
             fmt::format("the source has no \"{}\"{}", source,
                         is_near ? ", but has the near match \"" + edit->second + "\"" : ""),
             is_near ? "run `xqpack update` to carry the translation over"
                     : "make this key the same as the source's sentence, or run `xqpack update` to set it aside");
    }

    void check_short(const std::string& source, const Wording& wording, const char* cause, const char* fix) {
        if (script_.whole && !wording.text.empty() && !useful_shorts_.contains(&wording)) {
            warn("stale-translation", wording.where, source, cause, fix);
        }
    }

    void check_entry(const std::string& source, const Translation& translation, const std::vector<std::string>& used) {
        for (const auto& [context, wording] : translation.contexts) {
            if (script_.whole && std::ranges::count(used, context) == 0) {
                warn("stale-translation", wording.where, source,
                     fmt::format(R"(the source has no "{}" in the context "{}")", source, context),
                     suggest(context, used));
            }
        }
        check_short(source, translation.short_wording, "`short` stands in for `text`, which no box shows",
                    "put it under `shorts`, with the name of its context or speaker, or remove it");
        for (const auto& [name, wording] : translation.shorts) {
            check_short(source, wording, "no box shows this sentence with such a context or speaker",
                        "correct the name, or remove the line");
        }
        if (!translation.was.text.empty()) {
            warn("needs-review", translation.was.where, source, why_review(source, translation),
                 "make sure that the translation still says the same, then remove the `was` line");
        }
        for (const auto& [key, field, wording] : translation.conflicts) {
            warn("conflict", wording.where, source,
                 fmt::format(R"(an import brought "{}" for "{}", whose `{}` had been changed here too)", wording.text,
                             source, field_name(field)),
                 "choose in `xqpack serve`, or keep the better wording there and remove this line");
        }
    }

    [[nodiscard]] std::string why_review(const std::string& source, const Translation& translation) const {
        const auto& was = translation.was.text;
        const auto& from = language_.translated_from.text;
        if (const auto label = earlier_wording(from, ""); !from.empty() && was.starts_with(label)) {
            return fmt::format(R"(the wording in {} changed from "{}" to "{}")", from, was.substr(label.size()),
                               translation.from.text);
        }
        return was == source ? fmt::format(R"(the translation of "{}" is marked for review)", source)
                             : fmt::format(R"(the source changed from "{}" to "{}")", was, source);
    }

    const Script& script_;
    const Language& language_;
    Findings& findings_;
    tsl::robin_map<std::string_view, std::vector<std::string>> contexts_;  ///< In which each sentence appears.
    std::unordered_set<std::string> reported_;
    std::unordered_set<const Wording*> useful_shorts_;
    std::vector<LoneSentence> keyless_;
    std::unordered_map<std::string, std::string> edited_to_;
};

}  // namespace

Progress check_dictionary(const Script& script, const Language& language, Findings& findings) {
    return DictionaryCheck(script, language, findings).run();
}

}  // namespace xq
