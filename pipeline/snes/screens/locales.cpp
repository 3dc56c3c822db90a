#include "pipeline/snes/screens/locales.hpp"

#include <fmt/core.h>

#include <map>
#include <unordered_map>

#include "pipeline/base/bytes.hpp"
#include "pipeline/snes/banks/symbols.hpp"
#include "pipeline/snes/pictures/formats.hpp"
#include "pipeline/snes/pictures/own_versions.hpp"
#include "pipeline/snes/screens/art_check.hpp"
#include "pipeline/snes/screens/own_art.hpp"
#include "pipeline/snes/screens/tables.hpp"

namespace xq::screens {
namespace {

// One table with the rows of every language. The rows that it starts with keep their places.
class SharedRows {
public:
    SharedRows(std::string& table, std::size_t row_size) : table_(table), row_size_(row_size) {
        for (std::size_t at = 0; at < table.size(); at += row_size) {
            offsets_.try_emplace(table.substr(at, row_size), at);
        }
    }

    void list(const std::string& rows, std::string& locale) {
        for (std::size_t at = 0; at < rows.size(); at += row_size_) {
            const auto row = rows.substr(at, row_size_);
            const auto [found, is_new] = offsets_.try_emplace(row, table_.size());
            table_ += is_new ? row : "";
            put_u16(locale, static_cast<int>(table_.compare(at, row_size_, row) == 0 ? at : found->second));
        }
    }

private:
    std::string& table_;
    std::size_t row_size_;
    std::unordered_map<std::string, std::size_t> offsets_;
};

struct GeometryTable {
    const char* blob;
    const char* section;
    int row_size;
};

// The text engine reads the first, so its section has a fixed place.
constexpr std::array<GeometryTable, 4> geometry_tables = {{{"text_slots", "", slot_size},
                                                           {"slot_fittings", "LOCALE_FITTINGS", fittings_size},
                                                           {"screen_figures", "LOCALE_FIGURES", figure_size},
                                                           {"screen_windows", "LOCALE_WINDOWS", window_size}}};

std::string& bytes_of(Files& blobs, const std::string& name) {
    const auto found = std::ranges::find(blobs, name, &NamedBytes::name);
    return found != blobs.end() ? found->bytes : blobs.emplace_back(NamedBytes{name}).bytes;
}

class LocaleWriter {
public:
    LocaleWriter(const Project& project, const ArtIndex& art, const TablesFor& tables_for, Files& blobs)
        : project_(project), art_(art), tables_for_(tables_for), usual_(blobs) {
        for (const GeometryTable& table : geometry_tables) {
            shared_.emplace_back(bytes_of(blobs, table.blob), table.row_size);
        }
    }

    std::string write(const Language& language) {
        const BoxSet& set = project_.boxes_of(language);
        auto& geometry = geometries_[&set];
        if (geometry.empty()) {
            geometry = list_geometry(set);
        }
        std::string locale = geometry;
        for (const auto& [section, prefix] :
             {std::pair("LOCALE_BACKDROPS", "BACKDROP"), {"LOCALE_PICTURES", "PICTURE"}}) {
            begin(section, locale);
            const auto names = art_.names(prefix);
            const auto has = [&](const std::string& name) { return std::ranges::count(names, name) > 0; };
            for (const auto& name : names) {
                put_u16(locale, static_cast<int>(std::ranges::find(names, own_picture(project_, language, name, has)) -
                                                 names.begin()));
            }
        }
        return locale;
    }

    [[nodiscard]] Constants sections() const {
        return mapped(sections_, [](const auto& section) { return Constant{section.first, section.second}; });
    }

private:
    void begin(const std::string& section, const std::string& locale) {
        sections_[section] = static_cast<int>(locale.size() / 2);
    }

    std::string list_geometry(const BoxSet& set) {
        Files tables = &set == &project_.boxes ? usual_ : tables_for_(set);
        std::string locale;
        put_u16(locale, set.mirrored ? 1 : 0);
        for (std::size_t i = 0; i < geometry_tables.size(); ++i) {
            if (i > 0) {
                begin(geometry_tables.at(i).section, locale);
            }
            shared_[i].list(bytes_of(tables, geometry_tables.at(i).blob), locale);
        }
        begin("LOCALE_SCREENS", locale);
        for (const Screen& screen : set.screens) {
            for (const Moment& moment : screen.moments) {
                if (!moment.backdrop.is_empty()) {
                    put_u16(locale, set.mirrored && screen.mirror == Mirror::all ? 1 : 0);
                }
            }
        }
        return locale;
    }

    const Project& project_;
    const ArtIndex& art_;
    const TablesFor& tables_for_;
    Files usual_;
    std::vector<SharedRows> shared_;
    std::map<const BoxSet*, std::string> geometries_;
    std::map<std::string, int> sections_;
};

// `findings` has those of the usual screens, which are not told twice.
void check_own_art(const Project& project, const Language& language, const ArtIndex& art, Findings& findings) {
    const auto is_own = [](const std::string& name) {
        return name.find(art::own_version_mark) != std::string::npos &&
               !name.ends_with(art::own_name("", art::right_to_left_tag));
    };
    if (!language.screens && std::ranges::none_of(art.names("BACKDROP"), is_own) &&
        std::ranges::none_of(art.names("PICTURE"), is_own)) {
        return;
    }
    const auto own = art.renamed([&](const std::string& blob) {
        return own_blob(project, language, blob, [&](const std::string& name) { return art.has_blob(name); });
    });
    auto found = check_art(project, project.boxes_of(language), own);
    std::erase_if(found.list(), [&](const Finding& finding) {
        return std::ranges::any_of(findings.list(), [&](const Finding& known) {
            return known.language.empty() && known.kind == finding.kind && known.where == finding.where;
        });
    });
    for (Finding& finding : found.list()) {
        finding.message = fmt::format("as {} has it, {}", language.tag, finding.message);
        finding.language = language.tag;
    }
    findings.append(found);
}

void check_owners(const Project& project, const ArtIndex& art, Findings& findings) {
    for (const auto* prefix : {"BACKDROP", "PICTURE"}) {
        for (const auto& name : art.names(prefix)) {
            const auto mark = name.find(art::own_version_mark);
            const auto tag = mark == std::string::npos ? "" : name.substr(mark + art::own_version_mark.size());
            if (!tag.empty() && tag != art::right_to_left_tag && project.find_language(tag) == nullptr) {
                findings.warning("unknown-language", {"art"},
                                 fmt::format(R"("{}" has a version for "{}", but there is no such language)",
                                             name.substr(0, mark), tag),
                                 "give it the tag of a folder in strings/, or remove it");
            }
        }
    }
}

// The linker fills these in: a new string may bring a staged figure that shifts them, and the engine's objects stay.
void add_sections(const Constants& sections, StageOutput& tables) {
    tables.add_include("locales", {}, mapped(sections, &Constant::name));
    tables.add_include("locale_numbers", sections, {}, exports_of(sections));
    tables.assembly.push_back({"locale_numbers.s", ".include \"locale_numbers.inc\"\n"});
}

}  // namespace

void add_locales(const Project& project, const ArtIndex& art, const TablesFor& tables_for, StageOutput& tables) {
    for (const GeometryTable& table : geometry_tables) {
        std::ignore = bytes_of(tables.blobs, table.blob);
    }
    LocaleWriter writer(project, art, tables_for, tables.blobs);
    Files distinct;
    Files by_language;
    for (const Language* language : edition_of(project)) {
        auto locale = writer.write(*language);
        const auto number = std::ranges::find(distinct, locale, &NamedBytes::bytes) - distinct.begin();
        by_language.push_back({fmt::format("locale_{}", number)});
        if (number == std::ssize(distinct)) {
            distinct.push_back({by_language.back().name, std::move(locale)});
            check_own_art(project, *language, art, tables.findings);
        }
    }
    add_sections(writer.sections(), tables);
    std::ranges::move(distinct, std::back_inserter(tables.blobs));
    tables.assembly.push_back({"language_locales.s", art::address_table("language_locales", by_language)});
    check_owners(project, art, tables.findings);
}

}  // namespace xq::screens
