// The source: every string, and the terms and arguments that messages use.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "pipeline/base/findings.hpp"

namespace xq {

inline constexpr int no_box = -1;
inline constexpr int no_string = -1;
/// Numbers have up to four digits.
inline constexpr int max_number = 9999;

/// What the content shows in one of a screen's figures.
struct FigureArt {
    std::string name;     ///< Of a picture, a sprite or a speaker.
    std::string face;     ///< Empty for the figure's own.
    bool turned = false;  ///< It faces the other way.

    auto operator<=>(const FigureArt&) const = default;
};

/// Where in its group a string stands, and what its content shows with it.
struct Setting {
    std::string heading;                       ///< Set for the title of a group that has a name: "Chapter 1".
    std::string part;                          ///< Of the group: "Before the game", "Card 2".
    std::map<std::string, FigureArt> figures;  ///< By the figures' names. Art without a name hides one.
    /// By box and place: the strings that show with it, or no_string. It may be among them.
    std::map<std::string, std::vector<int>> texts;
};

struct SourceString {
    std::string text;
    std::string context;
    std::string note;
    std::string id;     ///< Only if the engine or a save refers to it.
    std::string group;  ///< The list, deck or scene that it is part of.
    int box = no_box;
    std::string speaker;  ///< Empty if nobody says it.
    std::string face;
    Location where;
    std::vector<std::string> allow;   ///< The warnings that are silenced for it, in every language.
    std::vector<std::string> except;  ///< For a term, the words that hold its characters and mean something else.
    std::string role;                 ///< By which the engine's needs name it and its like: "chapter/title".
    std::string backdrop;             ///< If its content chooses one.
    Location box_where;
    Setting setting;
};

struct Argument {
    std::string name;
    std::vector<std::string> values;  ///< Terms' ids, or words for `select`. Empty for a number.
    int min = 0;
    int max = 0;
    Location where;

    [[nodiscard]] bool is_number() const { return values.empty(); }
};

struct Script {
    /// The strings of the cartridge, by number. The first stands for each language's own name.
    std::vector<SourceString> strings;
    /// The glossary. A term is translated like a string, but shows only within a message.
    std::vector<SourceString> terms;
    /// Text that is translated for use outside the cartridge, and so has no box.
    std::vector<SourceString> outside;
    std::vector<Argument> arguments;
    /// False if a source file could not be read, so that strings may be missing.
    bool whole = true;
    std::string language;              ///< The tag of the one that it is written in.
    std::u32string shared_ideographs;  ///< As in Conventions.

    static constexpr int language_name = 0;

    /// Everything that a language translates, in the order of the source files.
    [[nodiscard]] std::vector<const SourceString*> translatable() const;
    /// The string's number, or -1 if it is a term or for use outside.
    [[nodiscard]] int number_of(const SourceString& string) const;
};

}  // namespace xq
