// What all the formats have in common: a list of texts to translate.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/base/files.hpp"
#include "pipeline/translate/briefing.hpp"

namespace xq::exchange {

/// A spreadsheet's cell holds no more, and no message is as long.
inline constexpr std::size_t max_text_bytes = 32'000;

// Contexts that name another field of a sentence's entry.
inline constexpr std::string_view speaker_prefix = "speaker=";
inline constexpr std::string_view form_prefix = "form=";
inline constexpr std::string_view short_context = "wording=short";
inline constexpr std::string_view short_prefix = "short=";
inline constexpr std::string_view gender_context = "term=gender";

/// A unit as it went out. All but the two tags are digests, which are empty for an empty text.
struct Mark {
    std::string language;
    std::string from;
    std::string id;
    std::string source;
    std::string translation;
    std::string was;
    std::string comment;
};

[[nodiscard]] std::string write_mark(const Mark& mark);
[[nodiscard]] std::optional<Mark> read_mark(std::string_view text);

/// What a file keeps of a text's white space.
enum class Spacing { kept, trimmed, collapsed };

[[nodiscard]] std::string with_spacing(std::string_view text, Spacing spacing);

/// Without white space of any kind around it.
[[nodiscard]] std::string without_padding(std::string_view text);

/// As valid UTF-8, without the control characters that XML forbids.
[[nodiscard]] std::string printable(std::string_view text);

enum class Stage { untranslated, to_review, done };

struct Row {
    std::string source;   ///< What the translator reads: the sentence, or its wording in another language.
    std::string context;  ///< The source's, or one of those above.
    std::string translation;
    std::optional<bool> needs_review;  ///< Nothing if the file does not say.
    std::string was;
    std::string original;  ///< The sentence, if `source` is in another language.
    std::string comment;   ///< The translator's.
    std::string id;
    std::optional<Mark> mark;
    Spacing spacing = Spacing::kept;
    Location where;  ///< For export, in the source; after reading, in the file that was read.

    // These only go out.
    Stage stage = Stage::untranslated;
    workbench::Briefing briefing;
    std::string suggestions;  ///< Labelled lines.
    int max_width = 0;        ///< In pixels, if it has to stand on one line.
    int string = -1;          ///< The number of one of the cartridge's strings that shows it.
    NamedBytes screen;        ///< A PNG, if it is asked for. Its name is its path from the exported file.

    /// The sentence of the source, as far as the row's texts tell.
    [[nodiscard]] const std::string& sentence() const { return original.empty() ? source : original; }
};

struct Sheet {
    std::string language;  ///< Empty if the file does not say.
    std::string from;      ///< The same for the language of the rows' `source`.
    std::vector<Row> rows;
    std::string source_language;  ///< The project's.
    std::string reference_language;
    std::array<int, 2> screen_size = {};  ///< The display's, if the rows have their screens.
    int screen_zoom = 0;                  ///< How many times those are enlarged.
};

/// The languages by which a spreadsheet's columns may be headed.
struct Tags {
    std::string language;
    std::string source;
    std::string reference;
};

/// The briefing, the screen and the suggestions, as labelled lines.
[[nodiscard]] std::string notes_of(const Row& row);

/// Composes its accents and applies its spacing. A row with a text past the limit is a finding instead.
void add_row(Row row, Sheet& sheet, Findings& findings);

void report_lost_letters(const Location& where, Findings& findings);

// The readers of text take it from decode_text. All report what is wrong with the file.
[[nodiscard]] std::string write_csv(const Sheet& sheet);
[[nodiscard]] Sheet read_csv(const NamedBytes& text, const Tags& tags, Findings& findings);

[[nodiscard]] std::string write_xlsx(const Sheet& sheet);
[[nodiscard]] Sheet read_xlsx(const NamedBytes& file, const Tags& tags, Findings& findings);

[[nodiscard]] std::string write_po(const Sheet& sheet);
[[nodiscard]] Sheet read_po(const NamedBytes& text, Findings& findings);

[[nodiscard]] std::string write_xliff(const Sheet& sheet);
[[nodiscard]] Sheet read_xliff(const NamedBytes& text, Findings& findings);

}  // namespace xq::exchange
