#include "pipeline/snes/pictures/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "pipeline/base/fields.hpp"
#include "pipeline/base/parallel_map.hpp"
#include "pipeline/base/ranges.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/drawing/reader.hpp"
#include "pipeline/snes/pictures/own_versions.hpp"

namespace xq::art {
namespace {

constexpr std::size_t max_recipes = 1000;
constexpr int max_sprite_size = 64;
constexpr int max_reserve = 512;

void read_size(const yaml::Fields& fields, Recipe& recipe, Findings& findings) {
    constexpr std::pair<int, int> usual_sizes[] = {{256, 224}, {card_size, card_size},         {24, 24},
                                                   {16, 16},   {portrait_size, portrait_size}, {20, 20}};
    std::tie(recipe.width, recipe.height) = usual_sizes[static_cast<int>(recipe.kind)];
    const auto* size = fields.find("size");
    if (size == nullptr) {
        return;
    }
    const bool is_inset = recipe.kind == Kind::inset;
    const auto numbers = yaml::as_integers(*size, 2, 8, is_inset ? 224 : max_sprite_size, findings);
    constexpr int step = 8;
    if (!is_inset && recipe.kind != Kind::sprite) {
        findings.error("picture-size", size->where, "only insets and sprites have a size of their own", "remove size:");
    } else if (numbers[0] % step != 0 || numbers[1] % step != 0) {
        findings.error("picture-size", size->where, fmt::format("this size is not a multiple of {}", step),
                       "round it up");
    } else {
        recipe.width = numbers[0];
        recipe.height = numbers[1];
    }
}

void size_disc_by_name(Recipe& recipe) {
    for (const DiscSize& size : disc_sizes) {
        if (recipe.kind == Kind::disc && recipe.name.starts_with(fmt::format("disc-{}-", size.name))) {
            recipe.width = recipe.height = size.pixels;
        }
    }
}

/// One set of variables for each combination of the values under `each`.
std::vector<recipes::Variables> read_combinations(const yaml::Fields& fields, Findings& findings) {
    std::vector<recipes::Variables> combinations(1);
    for (const auto& entry : fields.map("each")) {
        std::vector<recipes::Variables> extended;
        for (auto variables : combinations) {
            for (const auto* value : yaml::one_or_many(entry.value)) {
                variables[entry.key.text] = yaml::as_text(*value, findings);
                extended.push_back(variables);
            }
            if (extended.size() > max_recipes) {
                break;
            }
        }
        combinations = std::move(extended);
    }
    return combinations;
}

class CatalogueReader {
public:
    explicit CatalogueReader(Findings& findings) : findings_(findings) {}

    void read(const yaml::Node& file) {
        const yaml::Fields fields(file, {"version", "colours", "parts", "pictures"}, findings_);
        fields.check_version();
        for (const auto& entry : fields.map("colours")) {
            claim("colour", entry.key);
            catalogue_.library.ramps[entry.key.text] = recipes::read_ramp(entry.value, findings_);
        }
        for (const auto& entry : fields.map("parts")) {
            claim("part", entry.key);
            catalogue_.library.parts[entry.key.text] = recipes::read_steps(entry.value, findings_);
        }
        for (const auto& entry : fields.map("pictures")) {
            read_pictures(entry);
        }
    }

    void attach_png(const NamedBytes& file) {
        const std::string name = std::filesystem::path(file.name).stem().string();
        auto& all = catalogue_.recipes;
        const auto recipe = std::ranges::find(all, name, &Recipe::name);
        if (recipe == all.end() && name.starts_with(portrait_stem)) {
            if (!yaml::as_id({.where = {file.name}, .text = name}, findings_).empty()) {
                all.push_back({name, Kind::portrait, {file.name}, portrait_size, portrait_size});
                all.back().replacement = &file;
            }
        } else if (recipe == all.end()) {
            catalogue_.report_unknown(name, {file.name}, findings_);
        } else if (recipe->replacement != nullptr) {
            findings_.error("duplicate-key", {file.name},
                            fmt::format("{} replaces the same picture", recipe->replacement->name),
                            "remove one of the two");
        } else {
            recipe->replacement = &file;
        }
    }

    /// Gives each inset the room that its backdrop leaves.
    void match_insets() {
        for (Recipe& recipe : catalogue_.recipes) {
            if (recipe.kind != Kind::inset) {
                continue;
            }
            const Recipe* backdrop = catalogue_.find(recipe.over);
            const bool is_backdrop = backdrop != nullptr && backdrop->kind == Kind::backdrop;
            recipe.reserve = is_backdrop ? backdrop->reserve : card_tiles;
            if (!is_backdrop && !recipe.over.empty()) {
                findings_.error("unknown-picture", recipe.where,
                                fmt::format("there is no backdrop \"{}\"", recipe.over),
                                "name in over: the backdrop on which this inset is shown");
            }
        }
    }

    [[nodiscard]] Catalogue finish() { return std::move(catalogue_); }

private:
    void read_pictures(const yaml::Entry& entry) {
        const yaml::Fields fields(entry.value, {"kind", "size", "reserve", "over", "each", "draw"}, findings_);
        const auto* steps = fields.find("draw");
        Recipe recipe{.kind = static_cast<Kind>(
                          fields.choice("kind", {"backdrop", "inset", "window", "sprite", "portrait", "disc"})),
                      .where = entry.key.where,
                      .reserve = fields.integer("reserve", card_tiles, max_reserve, card_tiles),
                      .steps = std::make_shared<std::vector<recipes::Step>>(
                          steps != nullptr ? recipes::read_steps(*steps, findings_) : std::vector<recipes::Step>{})};
        if (fields.require("kind") == nullptr) {
            return;
        }
        read_size(fields, recipe, findings_);
        recipe.over = fields.text("over");
        for (auto& variables : read_combinations(fields, findings_)) {
            if (catalogue_.recipes.size() == max_recipes) {
                findings_.error("recipe", recipe.where, fmt::format("there are more than {} pictures", max_recipes),
                                "list fewer values under each:");
                return;
            }
            const yaml::Node name{.where = recipe.where, .text = recipes::substitute(entry.key.text, variables)};
            recipe.name = name.text;
            recipe.variables = std::move(variables);
            size_disc_by_name(recipe);
            if (claim("picture", name)) {
                catalogue_.recipes.push_back(recipe);
            }
        }
    }

    bool claim(std::string_view what, const yaml::Node& name) {
        const auto [first, is_new] =
            claimed_.emplace(fmt::format("{} \"{}\"", what, yaml::as_id(name, findings_)), name.where);
        if (!is_new) {
            findings_.error("duplicate-key", name.where,
                            fmt::format("the {} is already defined at {}", first->first, to_string(first->second)),
                            "rename or remove one of the two");
        }
        return is_new;
    }

    Findings& findings_;
    Catalogue catalogue_;
    std::map<std::string, Location> claimed_;
};

}  // namespace

const Recipe* Catalogue::find(std::string_view name) const {
    const auto found = std::ranges::find(recipes, name, &Recipe::name);
    return found == recipes.end() ? nullptr : &*found;
}

void Catalogue::report_unknown(const std::string& name, const Location& where, Findings& findings) const {
    const auto names = mapped(recipes, &Recipe::name);
    findings.error("unknown-picture", where, fmt::format("there is no picture \"{}\" to replace", name),
                   suggest(name, names));
}

Catalogue read_catalogue(const Files& art_files, Findings& findings) {
    CatalogueReader reader(findings);
    const auto is_yaml = [&](std::size_t i) { return art_files[i].name.ends_with(".yaml"); };
    const auto trees = parallel_map(art_files.size(), findings, [&](std::size_t i, Findings& found) {
        return is_yaml(i) ? yaml::parse(art_files[i], found) : std::nullopt;
    });
    std::vector<const yaml::Node*> own_files;
    std::vector<const NamedBytes*> own_pngs;
    bool is_whole = true;
    for (std::size_t i = 0; i < trees.size(); ++i) {
        if (const auto& tree = trees[i]; !tree) {
            is_whole = is_whole && !is_yaml(i);
        } else if (tree->find("language") != nullptr) {
            own_files.push_back(&*tree);
        } else {
            reader.read(*tree);
        }
    }
    if (!is_whole) {
        return {.is_whole = false};
    }
    for (const NamedBytes& file : art_files) {
        if (file.name.ends_with(".yaml")) {
            continue;
        }
        if (is_own_png(file)) {
            own_pngs.push_back(&file);
        } else {
            reader.attach_png(file);
        }
    }
    reader.match_insets();
    auto catalogue = reader.finish();
    add_own_versions(own_files, own_pngs, catalogue, findings);
    return catalogue;
}

const Catalogue& Folder::catalogue(Findings& findings) const {
    if (!catalogue_) {
        catalogue_ = read_catalogue(files_, faults_);
    }
    findings.append(faults_);
    return *catalogue_;
}

}  // namespace xq::art
