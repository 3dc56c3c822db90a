#include "pipeline/translate/edit/pairing.hpp"

#include <map>

#include "pipeline/text/check/near_match.hpp"
#include "pipeline/translate/edit/emit.hpp"

namespace xq::edit {
namespace {

std::string name_of(const Part& part, const MergeRules& rules) {
    return part.role == Part::Role::item ? rules.name_of(part.content()) : "key " + part.key;
}

// An item that has words is known by them, whichever fields it gains.
std::string words_of(const Part& part) {
    const auto content = part.content();
    auto words = content.text;
    for (const auto* field : {"title", "text"}) {
        const auto* value = content.find(field);
        words += value != nullptr ? value->text : "";
    }
    return words.empty() ? emit_value(content) : words;
}

class Pairer {
public:
    Pairer(const std::vector<Part>& from, const std::vector<Part>& to, const MergeRules& rules)
        : pairing(from.size()), from_(from), to_(to), rules_(rules), taken_(to.size()) {
        pair_by([&](const Part& part) { return name_of(part, rules); });
        pair_by([](const Part& part) { return emit_value(part.content()); });
        pair_by(words_of);
    }

    void pair_alike() {
        std::vector<std::size_t> gone;
        std::vector<std::size_t> added;
        std::vector<LoneSentence> gone_words;
        std::vector<LoneSentence> added_words;
        for (std::size_t i = 0; i < from_.size(); ++i) {
            if (!pairing[i]) {
                gone.push_back(i);
                gone_words.push_back({words_of(from_[i])});
            }
        }
        for (std::size_t j = 0; j < to_.size(); ++j) {
            if (!taken_[j]) {
                added.push_back(j);
                added_words.push_back({words_of(to_[j])});
            }
        }
        for (const auto& match : near_matches(gone_words, added_words)) {
            join(gone[match.gone], added[match.added]);
        }
    }

    // What follows the same item on both sides is the same, unless the other side has fewer there.
    void pair_in_place() {
        for (std::size_t i = 0, j = 0; i < from_.size();) {
            std::size_t gone = 0;
            std::size_t added = 0;
            while (i + gone < from_.size() && !pairing[i + gone]) {
                ++gone;
            }
            while (j + added < to_.size() && !taken_[j + added]) {
                ++added;
            }
            for (std::size_t k = 0; k < gone && gone <= added; ++k) {
                join(i + k, j + k);
            }
            i += gone;
            j = i < from_.size() ? pairing[i++].value_or(0) + 1 : j;
        }
    }

    Pairing pairing;

private:
    // Two parts with different names are never the same.
    bool join(std::size_t i, std::size_t j) {
        const auto old_name = name_of(from_[i], rules_);
        const auto new_name = name_of(to_[j], rules_);
        if (old_name != new_name && !old_name.empty() && !new_name.empty()) {
            return false;
        }
        pairing[i] = j;
        taken_[j] = true;
        return true;
    }

    void pair_by(const std::function<std::string(const Part&)>& mark_of) {
        std::multimap<std::string, std::size_t> free;
        for (std::size_t j = 0; j < to_.size(); ++j) {
            if (!taken_[j]) {
                free.emplace(mark_of(to_[j]), j);
            }
        }
        free.erase("");
        for (std::size_t i = 0; i < from_.size(); ++i) {
            const auto [first, end] = free.equal_range(pairing[i] ? "" : mark_of(from_[i]));
            if (first != end && join(i, first->second)) {
                free.erase(first);
            }
        }
    }

    const std::vector<Part>& from_;
    const std::vector<Part>& to_;
    const MergeRules& rules_;
    std::vector<bool> taken_;
};

}  // namespace

Pairing pair_equal(const std::vector<Part>& from, const std::vector<Part>& to, const MergeRules& rules) {
    return Pairer(from, to, rules).pairing;
}

Pairing pair_edited(const std::vector<Part>& from, const std::vector<Part>& to, const MergeRules& rules) {
    Pairer pairer(from, to, rules);
    if (!from.empty() && from.front().role == Part::Role::item) {
        pairer.pair_alike();
        pairer.pair_in_place();
    }
    return pairer.pairing;
}

}  // namespace xq::edit
