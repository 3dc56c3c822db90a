// Whether the fonts draw the letters that were written.
#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "pipeline/base/memo.hpp"
#include "pipeline/text/check/letter_form.hpp"
#include "pipeline/text/expand/expander.hpp"
#include "pipeline/text/shape/cluster_ink.hpp"
#include "pipeline/text/shape/shaper.hpp"

namespace xq {

/// Reports shaping, lost-mark and look-alike. A letter is compared with the language's alphabet, and with those that
/// were checked before it. For one thread at a time.
class LetterCheck {
public:
    /// `memo` keeps the letters' pictures, under `settings`: a digest of all else that decides them.
    LetterCheck(const Language& language, const std::vector<Icon>& icons, const Chain* chain, Memo* memo,
                std::string settings);

    void check(const std::vector<ExpandedCase>& cases, const Location& where, Findings& findings);

private:
    using Picture = Digest;

    [[nodiscard]] std::vector<ShapedGlyph> glyphs_of(const LetterForm& form);
    /// Wherever it stands between its neighbours.
    [[nodiscard]] Picture picture_of(const LetterForm& form);
    /// Gives all the letters so far that have its picture.
    const std::vector<LetterForm>& remember(const LetterForm& form);
    void remember_alphabet();

    [[nodiscard]] std::optional<Finding> fault_of(const LetterForm& form);
    [[nodiscard]] std::optional<Finding> shaping_fault(const LetterForm& form, const GlyphOrigin& origin);
    [[nodiscard]] std::optional<Finding> lost_mark(const LetterForm& form, const GlyphOrigin& origin);
    [[nodiscard]] std::optional<Finding> look_alike(const LetterForm& form, const GlyphOrigin& origin);
    /// Such as "unifont.otf at 16 px".
    [[nodiscard]] std::string font_name(const GlyphOrigin& origin) const;
    [[nodiscard]] Finding illegible(std::string kind, std::string cause) const;

    const Language& language_;
    const Chain& links_;
    Memo* memo_;
    std::string settings_;
    Shaper shaper_;
    FontChain chain_;
    Graphemes graphemes_;
    bool knows_alphabet_ = false;
    std::vector<bool> is_sound_;  ///< By unit, for those that are a letter by themselves and never join.
    std::map<LetterForm, std::optional<Finding>> faults_;
    std::unordered_map<Picture, std::vector<LetterForm>, DigestHash> by_picture_;
};

}  // namespace xq
