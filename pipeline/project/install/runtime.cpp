#include "pipeline/project/install/runtime.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "pipeline/base/bundle.hpp"
#include "pipeline/base/ranges.hpp"
#include "pipeline/project/install/bare_schemas.hpp"
#include "pipeline/project/install/template.hpp"
#include "pipeline/project/project_format.hpp"

namespace xq {
namespace {

constexpr std::string_view schemas_folder = "rom/schemas";

constexpr const char* bundle_preface =
    "; Part of xqpack's runtime. `xqpack upgrade` replaces this file, so do not edit it. To change one of the files "
    "in\n"
    "; it, copy that to the path that stands above it: yours then takes its place.\n\n";

// These need screens, strings and sprites that a bare project would have to carry unused.
constexpr std::array<std::string_view, 4> left_out = {"engine/ui/cards.s", "engine/ui/cursor.s", "engine/ui/dialogue.s",
                                                      "engine/ui/prompts.s"};

struct BundleRecipe {
    std::string_view name;
    std::array<std::string_view, 2> starts;  ///< Of its files' names.

    [[nodiscard]] std::string file() const { return fmt::format("{}/{}.txt", runtime_folder, name); }
    [[nodiscard]] bool takes(const NamedBytes& file) const {
        return std::ranges::any_of(starts, [&](auto start) { return !start.empty() && file.name.starts_with(start); });
    }
};

constexpr std::array<BundleRecipe, 10> bundle_recipes = {{
    {"cartridge", {"rom/cartridge.cfg", "rom/header.s"}},
    {"gfx", {"engine/gfx/"}},
    {"proof", {"engine/proof/"}},
    {"save", {"engine/save/"}},
    {"sound", {"engine/sound/"}},
    {"system", {"engine/system/"}},
    {"text", {"engine/text/"}},
    {"theatre", {"engine/theatre/", "engine/needs/runtime.yaml"}},
    {"ui", {"engine/ui/"}},
    {"web", {"rom/web/"}},
}};

}  // namespace

Files make_runtime(const std::filesystem::path& shipped) {
    auto parts = read_engine_folders(shipped);
    std::ranges::move(read_engine_folders(bare_template(shipped) / runtime_folder), std::back_inserter(parts));
    std::erase_if(parts, [](const NamedBytes& file) { return std::ranges::count(left_out, file.name) > 0; });
    auto files = without_shipped_game(read_trees(shipped, {schemas_folder}));
    files.push_back({project_format_file, read_file(shipped / project_format_file).value_or("")});
    for (const auto& recipe : bundle_recipes) {
        const auto taken = filtered(parts, [&](const auto& file) { return recipe.takes(file); });
        files.push_back({recipe.file(), pack_bundle(bundle_preface, taken)});
    }
    return files;
}

Files read_own_runtime(const std::filesystem::path& project) {
    auto files = read_trees(project, {runtime_folder, schemas_folder});
    if (auto format = read_file(project / project_format_file)) {
        files.push_back({project_format_file, std::move(*format)});
    }
    return files;
}

Files read_bundles(const std::filesystem::path& project, Findings& findings) {
    std::error_code ignored;
    const bool has_any = std::filesystem::is_directory(project / runtime_folder, ignored);
    return has_any ? read_folder(project, runtime_folder, {".txt"}, findings) : Files();
}

bool check_runtime(const Files& bundles, Findings& findings) {
    bool is_whole = true;
    for (const auto& recipe : bundle_recipes) {
        if (find_file(bundles, recipe.file()) == nullptr) {
            findings.error("missing-file", {bundles.empty() ? runtime_folder : recipe.file()},
                           "this part of the runtime is missing", "run `xqpack upgrade`, which brings it back");
            is_whole = false;
        }
    }
    return is_whole;
}

}  // namespace xq
