#include "pipeline/translate/exchange/successors.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "pipeline/text/check/near_match.hpp"
#include "pipeline/translate/exchange/ids.hpp"

namespace xq::exchange {
namespace {

class FateFinder {
public:
    FateFinder(const std::vector<FileSentence>& exported, const std::vector<workbench::Sentence>& sentences,
               const Language& language)
        : exported_(exported), language_(language), fates_(exported.size()) {
        for (const auto& sentence : sentences) {
            unclaimed_[sentence.text] = &sentence;
        }
        for (std::size_t i = 0; i < exported.size(); ++i) {
            if (unclaimed_.contains(exported[i].text)) {
                settle(i, Fate::Kind::same, exported[i].text);
            } else if (language.find(exported[i].text) != nullptr) {
                fates_[i].kind = Fate::Kind::awaits_update;
            } else {
                open_.push_back(i);
            }
        }
    }

    // `update` leaves the earlier sentence in `was`, or an even earlier one that was there at the export.
    void follow_review_marks(const Language& witness) {
        std::unordered_map<std::string, std::vector<std::string>> by_was;
        for (const auto& [text, sentence] : unclaimed_) {
            if (const auto* entry = witness.find(text); entry != nullptr && !entry->was.text.empty()) {
                by_was[fingerprint(entry->was.text)].push_back(text);
            }
        }
        std::erase_if(open_, [&](std::size_t i) {
            const auto& row = *exported_[i].rows.front();
            const auto earlier = row.mark ? row.mark->was : fingerprint(row.was);
            for (const auto& was : {fingerprint(exported_[i].text), earlier}) {
                if (const auto found = by_was.find(was);
                    found != by_was.end() && found->second.size() == 1 && unclaimed_.contains(found->second[0])) {
                    settle(i, Fate::Kind::edited, found->second[0]);
                    return true;
                }
            }
            return false;
        });
    }

    // `update` has judged these to be gone.
    void leave_out(const Language& obsolete) {
        std::erase_if(open_, [&](std::size_t i) { return obsolete.find(exported_[i].text) != nullptr; });
    }

    // An entry without a translation gets no `was`, and a reviewed one has lost it.
    void follow_likeness() {
        const bool has_done_rows = std::ranges::any_of(exported_, [](const FileSentence& sentence) {
            const auto& mark = sentence.rows.front()->mark;
            return !mark || (!mark->translation.empty() && mark->was.empty());
        });
        std::vector<LoneSentence> added;
        for (const auto& [text, sentence] : unclaimed_) {
            // A file of what was left to do lacks the finished sentences without their being new.
            const auto* entry = language_.find(text);
            if (has_done_rows || entry == nullptr || entry->all_wordings().empty() || !entry->was.text.empty()) {
                added.push_back({text});
            }
        }
        auto gone = mapped(open_, [&](std::size_t i) { return LoneSentence{exported_[i].text}; });
        for (const auto& match : near_matches(gone, added)) {
            // Without a mark, nothing shows that the source ever had the sentence.
            const auto i = open_[match.gone];
            settle(i, exported_[i].rows.front()->mark ? Fate::Kind::edited : Fate::Kind::gone, added[match.added].text);
        }
    }

    std::vector<Fate> fates() && { return std::move(fates_); }

private:
    void settle(std::size_t i, Fate::Kind kind, const std::string& text) {
        fates_[i] = {kind, unclaimed_.extract(text).mapped()};
    }

    const std::vector<FileSentence>& exported_;
    const Language& language_;
    std::vector<Fate> fates_;
    std::map<std::string, const workbench::Sentence*> unclaimed_;  ///< Today's sentences that the file lacks.
    std::vector<std::size_t> open_;
};

}  // namespace

std::vector<Fate> find_fates(const std::vector<FileSentence>& exported,
                             const std::vector<workbench::Sentence>& sentences, const Project& project,
                             const Language& language, const Language& obsolete) {
    FateFinder finder(exported, sentences, language);
    finder.follow_review_marks(language);
    finder.leave_out(obsolete);
    for (const auto& other : project.languages) {
        finder.follow_review_marks(other);
    }
    finder.follow_likeness();
    return std::move(finder).fates();
}

}  // namespace xq::exchange
