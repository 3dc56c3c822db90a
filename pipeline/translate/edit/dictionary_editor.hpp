// Edits a language's files as the one dictionary that they are.
#pragma once

#include <map>
#include <string>

#include "pipeline/text/load/language.hpp"
#include "pipeline/translate/edit/changes.hpp"
#include "pipeline/translate/edit/translation_file.hpp"

namespace xq::edit {

/// The field that the string's wording comes from, or should go to: its speaker's or its context's if the entry has
/// one, else the general text. `translation` may be null.
[[nodiscard]] Field field_for(const Translation* translation, const SourceString& string);

/// The same for the short wording that stands in for that one.
[[nodiscard]] Field short_field_for(const Translation* translation, const SourceString& string);

enum class OldSentence { gone, still_used };

class DictionaryEditor {
public:
    /// `strings` are the files below strings/, and must outlive this. Throws Refused if the language has a broken one.
    DictionaryEditor(const Files& strings, const std::string& tag);

    /// The file that has this sentence as a key, obsolete.yaml aside. Null if none has.
    [[nodiscard]] TranslationFile* holder(const std::string& source);
    /// Its files, obsolete.yaml aside.
    [[nodiscard]] std::vector<TranslationFile*> files();
    /// The file named like the string's source file. It is made if need be.
    [[nodiscard]] TranslationFile& home_of(const SourceString& string);
    [[nodiscard]] std::string home_name(const SourceString& string) const;
    [[nodiscard]] TranslationFile& obsolete();

    /// Adds the entry if there is none. An empty text removes any field but the general text.
    void set(const SourceString& string, const Field& field, const std::string& text);
    /// Gives the entry of a sentence that was edited to its new wording, which has none, and marks it for review.
    /// Nothing happens if `old` has no entry.
    void carry(const std::string& old, const std::string& source, OldSentence fate);
    /// Removes `was`.
    void mark_reviewed(const std::string& source);

    /// For `save`. Throws Refused if a file would not read back as meant.
    [[nodiscard]] Changes changes() const;

private:
    [[nodiscard]] TranslationFile& open(const std::string& name, const std::string& heading);

    const Files& strings_;
    std::string folder_;
    std::map<std::string, TranslationFile> files_;
};

}  // namespace xq::edit
