// The first texts of a bare project, in any two of the languages that come with xqpack.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "pipeline/base/files.hpp"

namespace xq {

class BareTexts {
public:
    /// Throws CannotRun.
    explicit BareTexts(const std::filesystem::path& shipped);

    /// The tag of the language that has the texts and that this one is, or is a variant of. "" if there is none.
    [[nodiscard]] std::string nearest_language(const std::string& tag) const;

    /// The files of strings/source/.
    [[nodiscard]] Files source(const std::string& language) const;
    /// The files of strings/LANGUAGE/, but its settings.
    [[nodiscard]] Files translation(const std::string& source, const std::string& language) const;
    /// Its language.yaml.
    [[nodiscard]] std::string settings(const std::string& language) const;

private:
    using Wordings = std::map<std::string, std::string>;  ///< By language.
    struct PageWord {
        std::string id;
        std::string note;
        Wordings wordings;
    };

    void read_page_words();

    Files shipped_;
    std::string english_source_;
    std::vector<Wordings> game_;
    std::vector<PageWord> page_;
};

}  // namespace xq
