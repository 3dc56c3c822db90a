#include "pipeline/project/install/additions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "pipeline/base/unicode.hpp"
#include "pipeline/base/yaml.hpp"
#include "pipeline/text/load/boxes.hpp"

namespace xq {
namespace {

struct TextDocument {
    std::vector<std::string> lines;
    yaml::Node root;

    [[nodiscard]] std::string text() const {
        std::string text;
        for (const auto& line : lines) {
            text += line + "\n";
        }
        return text;
    }

    // The entry that starts at this line, with everything that is indented under it.
    [[nodiscard]] std::vector<std::string> block(int line) const {
        const auto indent = lines.at(line - 1).find_first_not_of(' ');
        const auto end = std::find_if(lines.begin() + line, lines.end(),
                                      [&](const std::string& next) { return next.find_first_not_of(' ') <= indent; });
        return {lines.begin() + line - 1, end};
    }
};

using TextDocuments = std::map<std::string, TextDocument>;

TextDocument open_document(const NamedBytes& file) {
    Findings findings;
    auto root = yaml::parse(file, findings);
    if (!root) {
        throw CannotRun(
            fmt::format("{}: {}", to_string(findings.list().front().where), findings.list().front().message),
            "mend that file, then upgrade again");
    }
    TextDocument document{{}, std::move(*root)};
    std::istringstream text(decode_text(file, findings).value());
    for (std::string line; std::getline(text, line);) {
        document.lines.push_back(line);
    }
    return document;
}

TextDocuments open_documents(const Files& files) {
    TextDocuments documents;
    for (const auto& file : files) {
        if (file.name.ends_with(".yaml") || file.name.ends_with(".yml")) {
            documents[file.name] = open_document(file);
        }
    }
    return documents;
}

std::string folder_of(const std::string& name) {
    return name.substr(0, name.find('/', name.find('/') + 1));
}

// Only what the engine or the web page refers to by name. A chapter or a puzzle that the user removed stays so.
std::string needed_id(const yaml::Node& entry) {
    for (const auto* kind : {"id", "list", "deck", "term", "argument", "web"}) {
        if (const auto* id = entry.find(kind)) {
            return fmt::format("{} {}", kind, id->text);
        }
    }
    return {};
}

void gather_texts(const yaml::Node& node, std::set<std::string>& texts) {
    texts.insert(node.text);
    for (const auto& item : node.items) {
        gather_texts(item, texts);
    }
    for (const auto& entry : node.entries) {
        gather_texts(entry.value, texts);
    }
}

class Merger {
public:
    Merger(const Files& project, const Files& shipped)
        : own_(open_documents(project)), shipped_(open_documents(shipped)) {
        for (const auto& [name, document] : own_) {
            auto& keys = keys_by_folder_[folder_of(name)];
            std::ranges::transform(document.root.items, std::inserter(keys, keys.end()), needed_id);
            for (const auto& entry : document.root.entries) {
                keys.insert(name.ends_with("/obsolete.yaml") ? "" : entry.key.text);
            }
        }
    }

    Files merge() {
        for (const auto& [name, document] : shipped_) {
            if (folder_of(name) == "strings/source") {
                add_entries(name, document);
            }
        }
        for (const auto& [name, document] : shipped_) {
            if (name == boxes_file && own_.contains(name)) {
                add_keys(document, document.root, {});
            } else if (keys_by_folder_.contains(folder_of(name)) && !name.ends_with("/language.yaml")) {
                add_translations(name, document);
            }
        }
        Files files;
        for (const auto& name : changed_) {
            // Read back, so that a file in a style that cannot take more lines is refused and not spoilt.
            open_document(files.emplace_back(NamedBytes{name, own_[name].text()}));
        }
        return files;
    }

private:
    void insert(const std::string& name, std::size_t at, const std::vector<std::string>& block) {
        auto& lines = own_[name].lines;
        lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(at), block.begin(), block.end());
        changed_.insert(name);
    }

    void add_entries(const std::string& name, const TextDocument& document) {
        for (const auto& entry : document.root.items) {
            if (const auto id = needed_id(entry); !id.empty() && !keys_by_folder_[folder_of(name)].contains(id)) {
                insert(name, own_[name].lines.size(), document.block(entry.where.line));
                gather_texts(entry, new_texts_);
            }
        }
    }

    void add_translations(const std::string& name, const TextDocument& document) {
        for (const auto& [key, value] : document.root.entries) {
            if (new_texts_.contains(key.text) && !keys_by_folder_[folder_of(name)].contains(key.text)) {
                insert(name, own_[name].lines.size(), document.block(key.where.line));
            }
        }
    }

    // Each goes to the end of its map, so that the first ink stays the default.
    void add_keys(const TextDocument& document, const yaml::Node& shipped_map, const std::vector<std::string>& path) {
        for (const auto& [key, value] : shipped_map.entries) {
            auto& own = own_[boxes_file] = open_document({boxes_file, own_[boxes_file].text()});
            const yaml::Node* map = &own.root;
            for (const auto& step : path) {
                map = map->find(step);
            }
            if (map->find(key.text) != nullptr) {
                auto deeper = path;
                deeper.push_back(key.text);
                // A box or an ink that the user has is theirs. A screen may have gained a box.
                if (path.empty() || (path.front() == "screens" && path.size() < 3)) {
                    add_keys(document, value, deeper);
                }
            } else if (!map->entries.empty() && !map->in_braces && !shipped_map.in_braces) {
                const auto& last = map->entries.back().key.where;
                auto block = document.block(key.where.line);
                for (auto& line : block) {
                    line = line.empty() ? "" : std::string(last.column - 1, ' ') + line.substr(key.where.column - 1);
                }
                insert(boxes_file, last.line - 1 + own.block(last.line).size(), block);
            }
        }
    }

    TextDocuments own_;
    TextDocuments shipped_;
    std::map<std::string, std::set<std::string>> keys_by_folder_;
    std::set<std::string> new_texts_;
    std::set<std::string> changed_;
};

}  // namespace

Files add_missing_strings(const Files& project, const Files& shipped) {
    return Merger(project, shipped).merge();
}

}  // namespace xq
