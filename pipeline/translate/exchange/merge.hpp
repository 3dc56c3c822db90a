// The three-way merge of one sentence: what went out, what came back, and what the project holds now.
#pragma once

#include "pipeline/translate/edit/dictionary_editor.hpp"
#include "pipeline/translate/exchange/import.hpp"
#include "pipeline/translate/exchange/matching.hpp"

namespace xq::exchange {

/// What the merges of one import read and write.
struct Merge {
    const Project& project;
    const Language& language;
    const Language& obsolete;
    edit::DictionaryEditor& editor;
    ImportPlan& plan;
    Findings& findings;
};

void merge_sentence(const MatchedSentence& match, const Merge& merge);

}  // namespace xq::exchange
