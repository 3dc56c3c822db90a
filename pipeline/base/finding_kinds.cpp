#include "pipeline/base/finding_kinds.hpp"

#include <fmt/core.h>

#include <map>

namespace xq {

std::optional<std::string> meaning_of_kind(std::string_view kind) {
    static const std::map<std::string_view, std::string_view> meanings = {
        {"assembly", "The assembler or the linker reports an error."},
        {"bad-value", "A value is of the wrong kind, or out of range."},
        {"bank-full", "Text, glyphs or tables pass the room that they have, or there are too many languages."},
        {"brackets", "A bracket or a quotation mark has no partner."},
        {"chinese-variant", "Traditional text has a Simplified character, or the reverse."},
        {"conflict", "A translation was changed both in the project and in an imported file."},
        {"dead-end", "A round of a small game could leave the player with no way to win."},
        {"diagram", "A diagram cannot be drawn as it is written."},
        {"duplicate-key", "A key, an id or a name is used twice."},
        {"encoding", "A file is neither UTF-8 nor UTF-16."},
        {"engine-need", "The content lacks something that the game's code counts on."},
        {"fallback-cycle", "Languages fall back on each other in a ring."},
        {"font", "A font is missing or damaged."},
        {"font-size", "A pixel font is used at a size that it was not drawn for."},
        {"gender", "A message selects by gender, over a term that has none."},
        {"glossary", "The source names a term, and the translation has none of the glossary's forms of it."},
        {"illegal-move", "A move cannot be played in its position."},
        {"illegal-position", "A position cannot arise in a game."},
        {"limit", "The input passes a stated limit."},
        {"look-alike", "Two different letters come out as the same picture."},
        {"lost-mark", "An accent, a vowel sign or a tone mark leaves no ink of its own."},
        {"low-contrast", "An ink does not stand out from what is behind it."},
        {"markup", "A tag or an entity is unknown or unpaired, or a button of the source is left out."},
        {"mismatch", "The running cartridge shows another picture than the preview."},
        {"missing-field", "A field that is needed is not there."},
        {"missing-file", "A file that is needed is not there."},
        {"missing-glyph", "No font of the language has a character of the text."},
        {"missing-picture", "A picture that is needed has no entry."},
        {"missing-translation", "A sentence has no translation, so the fallback is shown."},
        {"mml-bar", "A bar line falls inside a bar."},
        {"mml-channel", "A line of a score has no channel, or a voice is in two."},
        {"mml-file", "A score's file is misnamed or misplaced, or there are no instruments."},
        {"mml-length", "A channel is shorter than the others, or there is nothing to play."},
        {"mml-loop", "A score's loop points disagree or are misplaced."},
        {"mml-range", "A number or a note of a score is out of range."},
        {"mml-too-long", "A score passes a limit of length."},
        {"needs-review", "The source was edited after it was translated."},
        {"no-room", "A box, a figure or a window runs into another, or leaves the picture."},
        {"number", "A translation and its source have different numbers."},
        {"overflow-height", "A text's ink would be clipped, or touches the line above."},
        {"overflow-lines", "A text has more lines than its box holds."},
        {"overflow-width", "A label, or a word that cannot be broken, is wider than its box."},
        {"picture-size", "A picture has a size that its kind does not allow."},
        {"placeholder", "A placeholder cannot be read, or differs from the source's."},
        {"player", "A file of the web player is broken."},
        {"plural-form", "A plural form is unknown, or one that the language needs is missing."},
        {"png", "A PNG file cannot be read."},
        {"proof-limit", "A puzzle or a race is too open to be proved."},
        {"recipe", "A picture's recipe cannot be drawn."},
        {"rom-full", "The cartridge has no room for the art or the tables."},
        {"save-key", "A save could not tell two entries apart."},
        {"shaping", "The font cannot join or combine the letters of the text."},
        {"sound-full", "The songs and effects pass the room that they have."},
        {"spacing", "A text has a stray space."},
        {"spelling", "The language's dictionary does not know a word."},
        {"staging", "A direction names someone who is not on the stage."},
        {"stale-translation", "The source no longer has the sentence that is translated."},
        {"syntax", "A file cannot be read as it is written, or would be read otherwise than it was meant."},
        {"too-many-colours", "A picture has more colours than its tiles or palettes hold."},
        {"unknown-file", "Nothing reads this file."},
        {"unreachable", "No player can come to these lines of a scene."},
        {"unreadable", "A file cannot be opened."},
        {"unset-mark", "A scene asks about a mark that nothing sets."},
        {"untranslated", "A translation is the source itself."},
        {"version", "A file has a format that this program does not read."},
        {"video-memory", "A screen's texts together need more tiles than it has."},
        {"vram-full", "A picture has more different tiles than video memory holds."},
        {"wrong-box", "A string is measured for another box than the one that shows it."},
        {"wrong-solution", "A puzzle's solution does not solve it."},
    };
    if (const auto found = meanings.find(kind); found != meanings.end()) {
        return std::string(found->second);
    }
    if (constexpr std::string_view unknown = "unknown-"; kind.starts_with(unknown)) {
        return fmt::format("There is no {} of this name.", kind.substr(unknown.size()));
    }
    return std::nullopt;
}

}  // namespace xq
