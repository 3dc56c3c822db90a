// A language: its settings from language.yaml, and its dictionary.
#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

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

enum class Breaking {
    standard,  ///< Unicode's rules for the language, at their strictest.
    phrases,   ///< Between Japanese phrases where they fit.
    words,     ///< Never between two letters, not even Korean syllables.
};

struct Wording {
    std::string text;
    Location where;
};

struct Translation {
    Location key_where;
    Wording wording;
    std::map<std::string, Wording> contexts;
    std::map<std::string, Wording> speakers;
    std::map<std::string, Wording> forms;  ///< A term's cases and the like.
    std::string gender;
    Wording was;  ///< The source before an edit; while set, the translation needs review.
    std::vector<std::string> allow;
    bool misread = false;  ///< It had an error, and so holds no wording.

    /// The speaker's wording, else the context's, else the general one. Null if that is empty.
    [[nodiscard]] const Wording* wording_for(const SourceString& string) const;
};

struct Language {
    std::string tag;
    Wording name;
    int order = 0;
    std::vector<ChainLink> chain;
    int line_height = 0;
    int ascent = 0;   ///< The rows that a line keeps above its baseline,
    int descent = 0;  ///< and from the baseline down.
    Breaking breaking = Breaking::standard;
    bool right_to_left = false;
    Wording fallback;  ///< A tag; empty for the source language.
    bool draft = false;
    std::unordered_map<std::string, Translation> dictionary;
    bool usable = true;  ///< False if its settings or fonts are at fault, so that nothing can be laid out.
    bool whole = true;   ///< False if one of its files could not be read.

    [[nodiscard]] bool is_source() const { return fallback.text.empty(); }
    [[nodiscard]] std::string folder() const { return "strings/" + tag; }
    [[nodiscard]] const Translation* find(const std::string& source) const;
};

/// The tag in its usual form ("pt-BR" for "PT_br"), or "" if it is none.
[[nodiscard]] std::string canonical_tag(std::string_view typed);

[[nodiscard]] Language read_language(const std::string& tag, const yaml::Node& root, const Conventions& conventions,
                                     FontLibrary& fonts, Findings& findings);

/// Adds one file's translations to the language's dictionary.
void read_translations(const yaml::Node& root, const Conventions& conventions, Language& language, Findings& findings);

}  // namespace xq
