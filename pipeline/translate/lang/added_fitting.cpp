#include "pipeline/translate/lang/added_fitting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/translate/edit/splice.hpp"
#include "pipeline/translate/lang/fitting_choice.hpp"

namespace xq::workbench {
namespace {

std::string with_setting(const NamedBytes& settings, const yaml::Entry& setting) {
    const edit::TextFile file(settings);
    auto expected = file.root;
    expected.entries.push_back(setting);
    const auto text = file.text + file.with_line_ends(file.text.ends_with('\n') ? "" : "\n");
    return file.encode(edit::Splicer(text, file).append(file.root, setting), expected);
}

// A variant has its base's settings too.
bool is_in_force(const std::string& setting, const Language& language) {
    return setting == "hyphenation"    ? language.patterns != nullptr
           : setting == "narrow-fonts" ? !language.narrow_chain.empty()
                                       : language.repeats_hyphen;
}

}  // namespace

AddedFitting plan_fitting(const Language& language, const std::filesystem::path& root, FontLibrary& fonts) {
    const auto name = language.folder() + "/language.yaml";
    const auto before = read_file(root / name);
    if (!language.usable || !before) {
        throw CannotRun(name + " has an error", "run `xqpack check`, and mend that first");
    }
    const auto fitting = choose_fitting(look_up_locale(language.tag), language, root, fonts);
    const auto offered = edit::parse_clean(write_fitting(fitting)).value();
    const auto own = edit::TextFile({name, *before}).root;
    AddedFitting plan;
    auto after = *before;
    std::vector<std::string> added;
    for (const auto& setting : offered.entries) {
        if (own.find(setting.key.text) == nullptr && !is_in_force(setting.key.text, language)) {
            after = with_setting({name, after}, setting);
            added.push_back(setting.key.text);
        }
    }
    if (std::ranges::count(added, "hyphenation") > 0) {
        copy_patterns(fitting, root, plan.changes);
    }
    if (!added.empty()) {
        plan.changes.push_back({name, before, after});
    }
    plan.summary = fmt::format("This computer has for {}:\n{}\n", language.tag, describe_fitting(fitting)) +
                   (added.empty() ? fmt::format("There is nothing to add to {}.\n", name)
                                  : fmt::format("Added {} to {}.\n", fmt::join(added, ", "), name));
    return plan;
}

}  // namespace xq::workbench
