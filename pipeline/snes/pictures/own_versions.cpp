#include "pipeline/snes/pictures/own_versions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "pipeline/base/fields.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/drawing/reader.hpp"
#include "pipeline/text/load/language.hpp"

namespace xq::art {
namespace {

using Steps = std::vector<recipes::Step>;
using UsedParts = std::set<std::pair<std::string, recipes::Variables>>;

// Parts that call each other with ever new values are the painter's to report.
constexpr std::size_t most_used_parts = 4096;

void find_parts(const Steps& steps, const recipes::Variables& outer, const recipes::Library& library, UsedParts& used,
                int depth = 0) {
    for (const recipes::Step& step : steps) {
        auto variables = outer;
        for (const auto& [name, value] : step.with) {
            variables[name] = recipes::substitute(value, outer);
        }
        find_parts(step.steps, variables, library, used, depth);
        const auto part = step.kind == recipes::Step::Kind::part
                              ? library.parts.find(recipes::substitute(step.name, variables))
                              : library.parts.end();
        if (part != library.parts.end() && depth < yaml::max_depth && used.size() < most_used_parts &&
            used.emplace(part->first, variables).second) {
            find_parts(part->second, variables, library, used, depth + 1);
        }
    }
}

// Every other kind shares its tiles or its palettes with the rest of its kind.
bool can_vary(const Recipe& recipe) {
    return recipe.kind == Kind::backdrop || recipe.kind == Kind::inset;
}

// What all of one language's files say.
struct OwnArt {
    recipes::Library library;
    std::map<std::string, Location> parts;
    std::map<std::string, Recipe> pictures;  ///< By the name of the usual one.
};

class OwnArtReader {
public:
    OwnArtReader(const Catalogue& catalogue, Findings& findings) : catalogue_(catalogue), findings_(findings) {}

    void read(const yaml::Node& file) {
        const yaml::Fields fields(file, {"version", "language", "colours", "parts", "pictures"}, findings_);
        fields.check_version();
        OwnArt* own = art_of(*fields.find("language"));
        if (own == nullptr) {
            return;
        }
        for (const auto& [name, ramp] : fields.map("colours")) {
            own->library.ramps[name.text] = recipes::read_ramp(ramp, findings_);
        }
        for (const auto& [name, steps] : fields.map("parts")) {
            if (const auto [first, is_new] = own->parts.emplace(name.text, name.where); !is_new) {
                report_twice(name, first->second);
            }
            own->library.parts[name.text] = recipes::read_steps(steps, findings_);
        }
        for (const auto& [name, value] : fields.map("pictures")) {
            const auto* steps = yaml::Fields(value, {"draw"}, findings_).require("draw");
            if (own->pictures.contains(name.text)) {
                report_twice(name, own->pictures[name.text].where);
            } else if (Recipe* recipe = version_of(name, *own); recipe != nullptr && steps != nullptr) {
                recipe->steps = std::make_shared<Steps>(recipes::read_steps(*steps, findings_));
            }
        }
    }

    void attach_png(const NamedBytes& file) {
        const auto stem = std::filesystem::path(file.name).stem();
        OwnArt* own = art_of({.where = {file.name}, .text = stem.extension().string().substr(1)});
        const yaml::Node name{.where = {file.name}, .text = stem.stem().string()};
        Recipe* recipe = own != nullptr ? version_of(name, *own) : nullptr;
        if (recipe != nullptr && recipe->replacement != nullptr) {
            report_twice(name, {recipe->replacement->name});
        } else if (recipe != nullptr) {
            recipe->replacement = &file;
        }
    }

    [[nodiscard]] std::vector<Recipe> finish() && {
        std::vector<Recipe> versions;
        for (auto& [tag, own] : languages_) {
            add_users_of_parts(own);
            const auto library = std::make_shared<const recipes::Library>(std::move(own.library));
            for (auto& [name, recipe] : own.pictures) {
                recipe.name = own_name(name, tag);
                recipe.library = library;
                versions.push_back(std::move(recipe));
            }
        }
        return versions;
    }

private:
    void report_twice(const yaml::Node& name, const Location& first) {
        findings_.error("duplicate-key", name.where,
                        fmt::format("this language already has its own \"{}\", at {}", name.text, to_string(first)),
                        "remove one of the two");
    }

    OwnArt* art_of(const yaml::Node& language) {
        const auto tag = canonical_tag(language.text);
        if (tag.empty()) {
            findings_.error("unknown-language", language.where,
                            fmt::format("\"{}\" is not a language tag", language.text),
                            "write the name of the language's folder in strings/, as in logo.fr.png");
            return nullptr;
        }
        return &languages_.try_emplace(tag, OwnArt{catalogue_.library}).first->second;
    }

    Recipe* version_of(const yaml::Node& name, OwnArt& own) {
        const Recipe* usual = catalogue_.find(name.text);
        if (usual == nullptr) {
            catalogue_.report_unknown(name.text, name.where, findings_);
            return nullptr;
        }
        if (!can_vary(*usual)) {
            findings_.error("bad-value", name.where,
                            fmt::format("\"{}\" is neither a backdrop nor an inset", name.text),
                            "only those can differ by language: remove this version, or replace the picture for all");
            return nullptr;
        }
        const auto [found, is_new] = own.pictures.try_emplace(name.text, *usual);
        if (is_new) {
            found->second.where = name.where;
            found->second.replacement = nullptr;
        }
        return &found->second;
    }

    void add_users_of_parts(OwnArt& own) {
        auto unused = own.parts;
        for (const Recipe& usual : catalogue_.recipes) {
            const auto given = own.pictures.find(usual.name);
            const Recipe& recipe = given != own.pictures.end() ? given->second : usual;
            if (own.parts.empty() || !can_vary(recipe) || recipe.replacement != nullptr) {
                continue;
            }
            UsedParts used;
            find_parts(*recipe.steps, recipe.variables, own.library, used);
            for (const auto& [part, variables] : used) {
                if (own.parts.contains(part)) {
                    unused.erase(part);
                    std::ignore = version_of({.where = own.parts[part], .text = usual.name}, own);
                }
            }
        }
        for (const auto& [part, where] : unused) {
            findings_.warning("recipe", where, fmt::format("no backdrop or inset is drawn with the part \"{}\"", part),
                              catalogue_.library.parts.contains(part)
                                  ? "only those can differ by language, and a PNG has no parts"
                                  : suggest(part, keys_of(catalogue_.library.parts)));
        }
    }

    const Catalogue& catalogue_;
    Findings& findings_;
    std::map<std::string, OwnArt> languages_;
};

}  // namespace

std::string png_name(std::string picture) {
    if (const auto mark = picture.rfind(own_version_mark); mark != std::string::npos) {
        picture.replace(mark, own_version_mark.size(), ".");
    }
    return picture + ".png";
}

bool is_own_png(const NamedBytes& file) {
    return std::filesystem::path(file.name).stem().has_extension();
}

void add_own_versions(const std::vector<const yaml::Node*>& files, const std::vector<const NamedBytes*>& pngs,
                      Catalogue& catalogue, Findings& findings) {
    OwnArtReader reader(catalogue, findings);
    for (const auto* file : files) {
        reader.read(*file);
    }
    for (const auto* png : pngs) {
        reader.attach_png(*png);
    }
    std::ranges::move(std::move(reader).finish(), std::back_inserter(catalogue.recipes));
}

}  // namespace xq::art
