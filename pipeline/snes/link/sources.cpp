#include "pipeline/snes/link/sources.hpp"

#include <fmt/core.h>
#include <strings.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "pipeline/base/hash.hpp"
#include "pipeline/snes/assembly.hpp"

namespace xq {
namespace {

constexpr auto npos = std::string_view::npos;

// The rest of each line behind this directive, in any mixture of cases. One in a comment or a skipped branch counts
// too, which costs at most a needless assembly.
std::vector<std::string_view> lines_behind(std::string_view directive, std::string_view source) {
    std::vector<std::string_view> lines;
    for (auto at = source.find('.'); at != npos; at = source.find('.', at + 1)) {
        if (source.size() - at >= directive.size() &&
            strncasecmp(&source[at], directive.data(), directive.size()) == 0) {
            lines.push_back(source.substr(at, source.find('\n', at) - at));
        }
    }
    return lines;
}

// The start of the line's first quoted text, up to one of `ends`.
std::string_view quoted_in(std::string_view line, std::string_view ends) {
    const auto text = line.substr(std::min(line.find('"'), line.size() - 1) + 1);
    return text.substr(0, text.find_first_of(ends));
}

// A part of the name that `.ident(…)` puts together; "" if none is known.
std::string_view known_part(std::string_view line) {
    std::size_t end = line.find('(');
    for (int open = 0; end < line.size(); ++end) {
        open += line[end] == '(' ? 1 : line[end] == ')' ? -1 : 0;
        if (open == 0) {
            break;
        }
    }
    return quoted_in(line.substr(0, end), "\"%");
}

struct GeneratedName {
    std::string_view name;
    std::string_view file;
    std::string line;
};

class GeneratedNames {
public:
    void add(std::string_view file, const Include& include) {
        for (const auto& constant : include.constants) {
            add({constant.name, file, definitions({constant})});
        }
        for (const auto& label : include.labels) {
            add({label, file, fmt::format(".global {}\n", label)});
        }
    }

    /// The numbers of those that this source can mean.
    [[nodiscard]] std::vector<std::size_t> meant_by(std::string_view source) const {
        std::vector<std::size_t> meant;
        for (const auto* at = source.begin(); at != source.end();) {
            const auto* start = std::find_if(at, source.end(), is_name_character);
            at = std::find_if_not(start, source.end(), is_name_character);
            for (auto [found, end] = numbers_.equal_range({start, at}); found != end; ++found) {
                meant.push_back(found->second);
            }
        }
        for (const auto line : lines_behind(".ident", source)) {
            const auto part = known_part(line);
            for (std::size_t number = 0; number < names_.size(); ++number) {
                if (names_[number].name.find(part) != npos) {
                    meant.push_back(number);
                }
            }
        }
        return meant;
    }

    [[nodiscard]] const GeneratedName& operator[](std::size_t number) const { return names_[number]; }

private:
    void add(GeneratedName name) {
        numbers_.emplace(name.name, names_.size());
        names_.push_back(std::move(name));
    }

    std::vector<GeneratedName> names_;
    std::unordered_multimap<std::string_view, std::size_t> numbers_;
};

struct ReadSource {
    std::string_view bytes;
    std::string digest;
    std::vector<std::string_view> includes;
    std::vector<std::size_t> names;
};
using ReadSources = std::map<std::string_view, ReadSource>;

// The files that this one may include directly, by .include or .incbin.
std::vector<std::string_view> included_by(std::string_view name, const ReadSources& sources) {
    std::vector<std::string_view> names;
    for (const auto line : lines_behind(".inc", sources.at(name).bytes)) {
        for (const auto folder : {name.substr(0, name.rfind('/')), SourceTree::engine_folder,
                                  SourceTree::generated_folder, std::string_view()}) {
            const auto path = fmt::format("{}{}{}", folder, folder.empty() ? "" : "/", quoted_in(line, "\""));
            const bool plain = path.find("./") == npos;
            const auto found = sources.find(plain ? path : std::filesystem::path(path).lexically_normal().string());
            if (found != sources.end()) {
                names.push_back(found->first);
            }
        }
    }
    return names;
}

SourceUnit make_unit(std::string_view name, const ReadSources& sources, const GeneratedNames& generated) {
    std::string parts;
    std::set<std::size_t> meant;
    std::vector<std::string_view> reached = {name};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const ReadSource& source = sources.at(reached[next]);
        parts.append(reached[next]).append(1, '\0').append(source.digest);
        meant.insert(source.names.begin(), source.names.end());
        for (const auto included : source.includes) {
            if (std::ranges::find(reached, included) == reached.end()) {
                reached.push_back(included);
            }
        }
    }
    SourceUnit unit{std::string(name)};
    for (const auto number : meant) {
        if (std::ranges::find(reached, generated[number].file) != reached.end()) {
            unit.lead_in += generated[number].line;
        }
    }
    unit.lead_in += fmt::format(".include \"{}\"\n", name);
    unit.digest = Hasher().add(parts).add(unit.lead_in).digest();
    unit.files = std::move(reached);
    return unit;
}

}  // namespace

bool SourceUnit::is_generated() const {
    return name.starts_with(SourceTree::generated_folder);
}

void SourceTree::add(const Files& files, std::string_view prefix) {
    for (const NamedBytes& file : files) {
        sources_[prefix.empty() ? file.name : fmt::format("{}/{}", prefix, file.name)] = {file.bytes};
    }
}

void SourceTree::add(const std::vector<Include>& includes) {
    for (const Include& include : includes) {
        sources_[fmt::format("{}/{}", generated_folder, include.file_name())] = {
            bare_includes_.emplace_back(Include{include.name, {}, {}, include.more}.text()), &include};
    }
}

std::string SourceTree::digest() const {
    Hasher hasher;
    for (const auto& [name, source] : sources_) {
        hasher.add(name).add(source.include != nullptr ? source.include->text() : source.bytes);
    }
    return hasher.digest();
}

std::vector<SourceUnit> SourceTree::units() const {
    GeneratedNames generated;
    ReadSources read;
    for (const auto& [name, source] : sources_) {
        read[name] = {source.bytes};
        if (source.include != nullptr) {
            generated.add(name, *source.include);
        }
    }
    for (auto& [name, source] : read) {
        source.digest = Hasher().add(source.bytes).digest();
        source.includes = included_by(name, read);
        source.names = generated.meant_by(source.bytes);
    }
    std::vector<SourceUnit> units;
    for (const auto& [name, source] : read) {
        if (name.ends_with(".s")) {
            units.push_back(make_unit(name, read, generated));
        }
    }
    return units;
}

void SourceTree::write_to(const std::filesystem::path& folder, const std::vector<const SourceUnit*>& units) const {
    std::set<std::string_view> needed;
    for (const SourceUnit* unit : units) {
        needed.insert(unit->files.begin(), unit->files.end());
    }
    // A user's file may put the name of an include together, which cannot be followed.
    const bool all = !std::ranges::all_of(units, &SourceUnit::is_generated);
    for (const auto& [name, source] : sources_) {
        if (all || needed.contains(name) || name.ends_with(".cfg")) {
            write_file(folder / name, source.bytes);
        }
    }
}

}  // namespace xq
