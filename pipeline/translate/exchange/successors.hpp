// Finds out what has become of the sentences that a file was exported with.
#pragma once

#include <string>
#include <vector>

#include "pipeline/translate/exchange/sheet.hpp"
#include "pipeline/translate/sentences.hpp"

namespace xq::exchange {

/// A sentence as a file has it.
struct FileSentence {
    std::string text;
    std::vector<const Row*> rows;
};

struct Fate {
    enum class Kind {
        same,
        edited,
        awaits_update,  ///< The source no longer has it, but the language still has its key.
        gone,
    };

    Kind kind = Kind::gone;
    const workbench::Sentence* sentence = nullptr;  ///< Today's. For one that is gone, a near match or null.
};

/// One for each of `exported`. `obsolete` holds the language's obsolete entries.
[[nodiscard]] std::vector<Fate> find_fates(const std::vector<FileSentence>& exported,
                                           const std::vector<workbench::Sentence>& sentences, const Project& project,
                                           const Language& language, const Language& obsolete);

}  // namespace xq::exchange
