#include "pipeline/text/load/uses.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "pipeline/base/ranges.hpp"

namespace xq {
namespace {

class UseFinder {
public:
    UseFinder(const Script& script, const BoxSet& set, Findings& findings)
        : script_(script), set_(set), findings_(findings), named_(script.strings.size()) {
        for (int number = 0; number < std::ssize(script.strings); ++number) {
            const auto& string = script.strings[number];
            if (string.box != no_box) {
                by_name_[string.id].push_back(number);
                by_name_[string.role].push_back(number);
            }
        }
    }

    void add_needed(int screen, const ScreenNeed& need) {
        for (const auto& [box, box_need] : need.boxes) {
            for (const auto& [strings, moment] : box_need.shows) {
                for (const int number : by_name_[strings]) {
                    add({screen, number, set_.screens[screen].moments_named(moment)}, box);
                }
            }
        }
    }

    [[nodiscard]] std::vector<Use> finish() && {
        for (int number = 0; number < std::ssize(named_); ++number) {
            for (int screen = 0; screen < std::ssize(set_.screens) && !named_[number]; ++screen) {
                const auto slots = set_.slots_of(set_.screens[screen], script_.strings[number].box);
                if (!slots.empty()) {
                    uses_.push_back({screen, number, set_.slots[slots.front()].moments, false});
                }
            }
        }
        return std::move(uses_);
    }

private:
    void add(const Use& use, const std::string& box) {
        const auto& string = script_.strings[use.string];
        const auto& own = set_.boxes[string.box].name;
        named_[use.string] = true;
        if (own == box) {
            uses_.push_back(use);
        } else if (reported_.insert(string.box_where).second) {
            findings_.add(wrong_box(string, own, fmt::format("the screen \"{}\"", set_.screens[use.screen].name), box));
        }
    }

    const Script& script_;
    const BoxSet& set_;
    Findings& findings_;
    std::map<std::string_view, std::vector<int>> by_name_;
    std::vector<bool> named_;
    std::set<Location> reported_;
    std::vector<Use> uses_;
};

}  // namespace

Finding wrong_box(const SourceString& string, std::string_view own, std::string_view shower, std::string_view box) {
    return {Severity::error, "wrong-box", string.box_where,
            fmt::format(R"(this is measured for the box "{}", but {} shows it in "{}")", own, shower, box),
            fmt::format("write `box: {}`", box)};
}

bool is_named(const SourceString& string, std::string_view name) {
    return string.id == name || string.role == name;
}

std::vector<Use> find_uses(const Script& script, const BoxSet& set, const Needs& needs, Findings& findings) {
    UseFinder finder(script, set, findings);
    for (int screen = 0; screen < std::ssize(set.screens); ++screen) {
        if (const auto* need = find_in(needs.screens, set.screens[screen].name)) {
            finder.add_needed(screen, *need);
        }
    }
    return std::move(finder).finish();
}

}  // namespace xq
