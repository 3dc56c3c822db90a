#include "pipeline/link/sources.hpp"

#include "pipeline/base/hash.hpp"

namespace xq {
namespace {

// One in a comment or a skipped branch counts too, which costs at most a needless assembly.
std::vector<std::string> included_names(std::string_view source) {
    std::vector<std::string> names;
    for (const std::string_view directive : {".inc", ".INC"}) {
        for (auto at = source.find(directive); at != std::string_view::npos; at = source.find(directive, at + 1)) {
            const std::string_view line = source.substr(at, source.find('\n', at) - at);
            const auto open = line.find('"');
            const auto close = line.find('"', open + 1);
            if (open != std::string_view::npos && close != std::string_view::npos) {
                names.emplace_back(line.substr(open + 1, close - open - 1));
            }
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

void SourceTree::gather(const std::string& name, std::set<std::string>& reached) const {
    const auto found = sources_.find(name);
    if (found == sources_.end() || !reached.insert(name).second) {
        return;
    }
    const std::string own_folder = name.substr(0, name.rfind('/'));
    for (const std::string& included : found->second.includes) {
        for (const std::string_view folder : {std::string_view(own_folder), engine_folder, generated_folder}) {
            const std::string path = std::string(folder) + "/" + included;
            const bool plain = path.find("./") == std::string::npos;
            gather(plain ? path : std::filesystem::path(path).lexically_normal().generic_string(), reached);
        }
    }
}

std::string SourceTree::digest(const std::string& name) const {
    std::set<std::string> reached;
    gather(name, reached);
    Hasher hasher;
    hasher.add(name);
    for (const std::string& part : reached) {
        hasher.add(part).add(sources_.at(part).digest);
    }
    return hasher.digest();
}

void SourceTree::write_to(const std::filesystem::path& folder) const {
    for (const auto& [name, source] : sources_) {
        write_file(folder / name, source.bytes);
    }
}

}  // namespace xq
