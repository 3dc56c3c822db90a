#include "pipeline/snes/link/sources.hpp"

#include <strings.h>
#include <algorithm>
#include <unordered_map>

#include "pipeline/base/hash.hpp"

namespace xq {
namespace {

// One in a comment or a skipped branch counts too, which costs at most a needless assembly.
std::vector<std::string> included_names(std::string_view source) {
    std::vector<std::string> names;
    for (auto at = source.find('.'); at != std::string_view::npos; at = source.find('.', at + 1)) {
        // .include and .incbin, in any mixture of cases.
        if (source.size() - at < 4 || strncasecmp(&source[at], ".inc", 4) != 0) {
            continue;
        }
        const std::string_view line = source.substr(at, source.find('\n', at) - at);
        const auto open = line.find('"');
        const auto close = line.find('"', open + 1);
        if (open != std::string_view::npos && close != std::string_view::npos) {
            names.emplace_back(line.substr(open + 1, close - open - 1));
        }
    }
    return names;
}

}  // namespace

void SourceTree::add(const Files& files, std::string_view prefix) {
    for (const NamedBytes& file : files) {
        const std::string name = prefix.empty() ? file.name : std::string(prefix) + "/" + file.name;
        sources_[name] = {file.bytes, Hasher().add(file.bytes).digest(), included_names(file.bytes)};
    }
}

std::vector<std::string> SourceTree::units() const {
    std::vector<std::string> names;
    for (const auto& [name, source] : sources_) {
        if (name.ends_with(".s")) {
            names.push_back(name);
        }
    }
    return names;
}

std::vector<std::string_view> SourceTree::included_by(const std::string& name) const {
    std::vector<std::string_view> names;
    const std::string own_folder = name.substr(0, name.rfind('/'));
    for (const std::string& included : sources_.at(name).includes) {
        for (const std::string_view folder : {std::string_view(own_folder), engine_folder, generated_folder}) {
            const std::string path = std::string(folder) + "/" + included;
            const bool plain = path.find("./") == std::string::npos;
            const auto found = sources_.find(plain ? path : std::filesystem::path(path).lexically_normal().string());
            if (found != sources_.end()) {
                names.emplace_back(found->first);
            }
        }
    }
    return names;
}

std::vector<std::string> SourceTree::digests(const std::vector<std::string>& names) const {
    struct File {
        std::string_view digest;
        std::vector<std::string_view> includes;
    };
    std::unordered_map<std::string_view, File> files;
    for (const auto& [name, source] : sources_) {
        files[name] = {source.digest, included_by(name)};
    }
    std::vector<std::string> digests;
    for (const std::string& name : names) {
        std::string parts;
        std::vector<std::string_view> reached = {name};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const File& file = files[reached[next]];
            parts.append(reached[next]).append(1, '\0').append(file.digest);
            for (const auto included : file.includes) {
                if (std::ranges::find(reached, included) == reached.end()) {
                    reached.push_back(included);
                }
            }
        }
        digests.push_back(Hasher().add(parts).digest());
    }
    return digests;
}

void SourceTree::write_to(const std::filesystem::path& folder) const {
    for (const auto& [name, source] : sources_) {
        write_file(folder / name, source.bytes);
    }
}

}  // namespace xq
