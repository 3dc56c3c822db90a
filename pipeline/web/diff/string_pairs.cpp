#include "pipeline/web/diff/string_pairs.hpp"

#include <algorithm>
#include <map>

#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"

namespace xq {
namespace {

// Comparing each with each takes quadratic time, so a group that is rewritten whole is paired by its order.
constexpr std::size_t most_comparisons = 2'500;
constexpr std::size_t most_letters = 200;

class Pairer {
public:
    Pairer(const Project& before, const Project& after)
        : before_(before),
          after_(after),
          partners_(after.script.strings.size(), no_string),
          is_taken_(before.script.strings.size()) {}

    std::vector<StringPair> run() && {
        pair_by([](auto& one, auto& box) { return one.id.empty() ? Key() : Key{one.id, box}; });
        pair_by([](auto& one, auto& box) { return Key{one.text, one.context, box, one.group, one.speaker}; });
        pair_by([](auto& one, auto& box) { return Key{one.text, one.context, box}; });
        pair_by([](auto& one, auto&) { return Key{one.text, one.group}; });

        // What is left was edited, or else added or removed.
        const auto setting = [](auto& one, auto& box) { return Key{one.where.file, one.group, one.role, box}; };
        for_rivals(setting, [this](const Rivals& rivals) { pair_alike(rivals); });
        for_rivals(setting, [this](const Rivals& rivals) {
            if (rivals.before.size() == rivals.after.size()) {
                pair_in_order(rivals);
            }
        });

        std::vector<StringPair> pairs;
        pairs.reserve(partners_.size());
        for (int number = 0; number < std::ssize(partners_); ++number) {
            pairs.push_back({partners_[number], number});
        }
        for (int number = 0; number < std::ssize(is_taken_); ++number) {
            if (!is_taken_[number]) {
                pairs.push_back({number, no_string});
            }
        }
        return pairs;
    }

private:
    using Key = std::vector<std::string>;
    struct Rivals {
        std::vector<int> before;
        std::vector<int> after;
    };

    // Visits the unpaired strings that share a key, which is made of a string and its box's name. An empty key is
    // shared with none.
    template <typename KeyOf, typename Visit>
    void for_rivals(const KeyOf& key_of, const Visit& visit) {
        const auto key_in = [&](const Project& project, int number) {
            const SourceString& string = project.script.strings[number];
            const std::string box = string.box == no_box ? "" : project.boxes.boxes[string.box].name;
            return key_of(string, box);
        };
        std::map<Key, Rivals> by_key;
        for (int number = 0; number < std::ssize(is_taken_); ++number) {
            if (!is_taken_[number]) {
                by_key[key_in(before_, number)].before.push_back(number);
            }
        }
        for (int number = 0; number < std::ssize(partners_); ++number) {
            if (partners_[number] == no_string) {
                by_key[key_in(after_, number)].after.push_back(number);
            }
        }
        by_key.erase(Key());
        for (const auto& [key, rivals] : by_key) {
            visit(rivals);
        }
    }

    template <typename KeyOf>
    void pair_by(const KeyOf& key_of) {
        for_rivals(key_of, [this](const Rivals& rivals) { pair_in_order(rivals); });
    }

    void join(int before, int after) {
        if (!is_taken_[before] && partners_[after] == no_string) {
            partners_[after] = before;
            is_taken_[before] = true;
        }
    }

    void pair_in_order(const Rivals& rivals) {
        for (std::size_t i = 0; i < std::min(rivals.before.size(), rivals.after.size()); ++i) {
            join(rivals.before[i], rivals.after[i]);
        }
    }

    // Those that have half their letters in common, the nearest first.
    void pair_alike(const Rivals& rivals) {
        if (rivals.before.size() * rivals.after.size() > most_comparisons) {
            return;
        }
        std::multimap<double, StringPair> near;
        for (const int before : rivals.before) {
            const auto was = to_utf32(before_.script.strings[before].text).substr(0, most_letters);
            for (const int after : rivals.after) {
                const auto is = to_utf32(after_.script.strings[after].text).substr(0, most_letters);
                const auto edits = edit_distance(was, is) / static_cast<double>(std::max(was.size(), is.size()));
                if (edits <= 0.5) {
                    near.emplace(edits, StringPair{before, after});
                }
            }
        }
        for (const auto& [edits, pair] : near) {
            join(pair.before, pair.after);
        }
    }

    const Project& before_;
    const Project& after_;
    std::vector<int> partners_;   ///< By the later number.
    std::vector<bool> is_taken_;  ///< By the earlier.
};

}  // namespace

std::vector<StringPair> pair_strings(const Project& before, const Project& after) {
    return Pairer(before, after).run();
}

}  // namespace xq
