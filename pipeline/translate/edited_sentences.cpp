#include "pipeline/translate/edited_sentences.hpp"

#include <unordered_set>

#include "pipeline/text/check/near_match.hpp"

namespace xq::workbench {
namespace {

using Texts = std::unordered_set<std::string>;

// Adds those of one file's sentences that are not among `shared`.
void add_lone(const std::vector<std::string>& file, const Texts& shared, std::vector<LoneSentence>& lone) {
    std::string after;
    auto open = lone.size();
    for (const auto& text : file) {
        if (!shared.contains(text)) {
            lone.push_back({text, after});
            continue;
        }
        for (after = text; open < lone.size(); ++open) {
            lone[open].before = text;
        }
    }
}

// A language may simply lack a key. If most languages have both sentences, they stood side by side in the source.
bool stood_together(const Project& project, const std::string& gone, const std::string& added) {
    int votes = 0;
    for (const auto& language : project.languages) {
        votes += language.find(gone) == nullptr ? 0 : language.find(added) != nullptr ? 1 : -1;
    }
    return votes >= 0;
}

}  // namespace

std::map<std::string, std::string> find_edited_sentences(const Project& project, const std::vector<Sentence>& sentences,
                                                         edit::DictionaryEditor& editor) {
    Texts live;
    std::map<std::string, std::vector<std::string>> source_files;
    for (const auto& sentence : sentences) {
        live.insert(sentence.text);
        source_files[sentence.uses.front()->where.file.text()].push_back(sentence.text);
    }
    Texts keys;
    std::vector<LoneSentence> gone;
    for (const auto* file : editor.files()) {
        const auto sources = file->sources();
        keys.insert(sources.begin(), sources.end());
        add_lone(sources, live, gone);
    }
    std::vector<LoneSentence> added;
    for (const auto& [name, texts] : source_files) {
        add_lone(texts, keys, added);
    }
    std::erase_if(added, [&](const LoneSentence& sentence) { return editor.obsolete().has(sentence.text); });

    std::map<std::string, std::string> edits;
    for (const auto& match : near_matches(gone, added)) {
        if (!stood_together(project, gone[match.gone].text, added[match.added].text)) {
            edits[added[match.added].text] = gone[match.gone].text;
        }
    }
    return edits;
}

}  // namespace xq::workbench
