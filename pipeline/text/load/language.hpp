// A language: its settings from language.yaml, and its dictionary.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "pipeline/base/ranges.hpp"
#include "pipeline/base/yaml.hpp"
#include "pipeline/text/fonts/font_library.hpp"
#include "pipeline/text/load/conventions.hpp"
#include "pipeline/text/load/script.hpp"

namespace xq {

/// One link of a font chain.
struct ChainLink {
    const Font* font = nullptr;
    std::u32string only;  ///< If not empty, the font serves just these characters.
    int offset = 0;       ///< Pixels down.
};

using Chain = std::vector<ChainLink>;

enum class Breaking {
    standard,  ///< Unicode's rules for the language, at their strictest.
    phrases,   ///< Between Japanese phrases where they fit.
    words,     ///< Never between two letters, not even Korean syllables.
};

struct Wording {
    std::string text;
    Location where;
};

/// A wording that an import brought for a text which the project had changed too. To choose, set `field` to the wording
/// that should stay, and remove the conflict.
struct Conflict {
    std::string key;                 ///< Under `conflicts`: the field's name, with " (2)" behind it for a second one.
    std::vector<std::string> field;  ///< {"text" | "short" | "gender"}, or a group and a name: {"contexts", NAME}.
    Wording wording;
};

/// How `conflicts` and `comments` name a field: "text", or "contexts.title".
[[nodiscard]] std::string field_name(const std::vector<std::string>& field);
[[nodiscard]] std::vector<std::string> field_named(const std::string& name);

struct Translation {
    Location key_where;
    Wording wording;
    std::map<std::string, Wording> contexts;
    std::map<std::string, Wording> speakers;
    std::map<std::string, Wording> forms;  ///< A term's cases and the like.
    std::string gender;
    Wording short_wording;                  ///< Stands in for `wording` where that does not fit.
    std::map<std::string, Wording> shorts;  ///< The same for a context or a speaker.
    Wording was;                            ///< The source before an edit; while set, the translation needs review.
    Wording from;                           ///< What it translates, in a language that is `translated_from` another.
    std::vector<Conflict> conflicts;
    std::map<std::string, Wording> comments;  ///< Translators' own, by field_name.
    std::vector<std::string> allow;
    bool misread = false;  ///< It had an error, and so holds no wording.

    /// The speaker's wording, else the context's, else the general one. Null if that is empty.
    [[nodiscard]] const Wording* wording_for(const SourceString& string) const;
    /// What may stand in for that wording. Null if there is nothing.
    [[nodiscard]] const Wording* short_for(const SourceString& string) const;
    /// Its general, contexts' and speakers' wordings in one text, as `from` records them.
    [[nodiscard]] std::string all_wordings() const;
};

/// What a language changes of a box.
struct OwnBox {
    Wording name;
    int width = 0;  ///< 0 if it keeps its size.
    int height = 0;
    Chain chain;  ///< Empty if it keeps its fonts; else with the language's behind it.
};

struct BoxSet;

struct Language {
    std::string tag;
    Wording name;
    int order = 0;
    Chain chain;
    int line_height = 0;
    int ascent = 0;   ///< The rows that a line keeps above its baseline,
    int descent = 0;  ///< and from the baseline down.
    Breaking breaking = Breaking::standard;
    bool right_to_left = false;
    Wording fallback;         ///< A tag; empty for the source language.
    Wording translated_from;  ///< A tag; empty if its translators read the source.
    bool draft = false;
    std::vector<std::string> words;  ///< Rightly spelled, whatever a dictionary says.
    Chain narrow_chain;              ///< Empty if it has none; else with `chain` behind it.
    const Patterns* patterns = nullptr;
    bool repeats_hyphen = false;  ///< At the start of the next line, where a word breaks at a hyphen of its own.
    std::vector<OwnBox> boxes;
    std::shared_ptr<const BoxSet> screens;  ///< For Project::boxes_of. Null if they are the project's.
    std::u32string digits = U"0123456789";  ///< For the numbers that the console fills in.
    std::unordered_map<std::string, Translation> dictionary;
    bool usable = true;  ///< False if its settings or fonts are at fault, so that nothing can be laid out.
    bool whole = true;   ///< False if one of its files could not be read.

    [[nodiscard]] bool is_source() const { return fallback.text.empty(); }
    [[nodiscard]] std::string folder() const { return "strings/" + tag; }
    [[nodiscard]] const Translation* find(const std::string& source) const { return find_in(dictionary, source); }
    /// Null if it has none of its own.
    [[nodiscard]] const Wording* wording_for(const SourceString& string) const {
        const auto* translation = find(string.text);
        return translation != nullptr ? translation->wording_for(string) : nullptr;
    }
};

/// The tag in its usual form ("pt-BR" for "PT_br"), or "" if it is none.
[[nodiscard]] std::string canonical_tag(std::string_view typed);

/// The ten digits of a numbering system that Unicode has a name for, such as "arab"; or none.
[[nodiscard]] std::u32string digits_named(const std::string& name);

[[nodiscard]] Language read_language(const std::string& tag, const yaml::Node& root, const Conventions& conventions,
                                     FontLibrary& fonts, Findings& findings);

/// Adds one file's translations to the language's dictionary.
void read_translations(const yaml::Node& root, const Conventions& conventions, Language& language, Findings& findings);

}  // namespace xq
