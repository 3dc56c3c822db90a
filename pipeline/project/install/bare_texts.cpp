#include "pipeline/project/install/bare_texts.hpp"

#include <fmt/format.h>

#include <regex>

#include "pipeline/game/identity.hpp"
#include "pipeline/project/install/template.hpp"
#include "pipeline/text/load/variant.hpp"
#include "pipeline/translate/edit/emit.hpp"

namespace xq {
namespace {

yaml::Node parse_shipped(const NamedBytes* file) {
    Findings findings;
    auto root = file != nullptr ? yaml::parse(*file, findings) : std::nullopt;
    if (!root) {
        throw CannotRun("the texts that come with xqpack are damaged", "install xqpack again");
    }
    return std::move(*root);
}

std::string text_under(const yaml::Node& node, std::string_view key) {
    const auto* value = node.find(key);
    return value == nullptr ? "" : value->is_map() ? text_under(*value, "text") : value->text;
}

}  // namespace

BareTexts::BareTexts(const std::filesystem::path& shipped)
    : shipped_(read_trees(shipped, {"strings"})),
      english_source_(read_file(bare_template(shipped) / "source.yaml").value_or("")) {
    const NamedBytes table{"wordings.yaml", read_file(bare_template(shipped) / "wordings.yaml").value_or("")};
    for (const auto root = parse_shipped(&table); const auto& item : root.items) {
        auto& wordings = game_.emplace_back();
        for (const auto& [language, text] : item.entries) {
            wordings[language.text] = text.text;
        }
    }
    read_page_words();
}

// The browser player is the shipped game's, so its words are too.
void BareTexts::read_page_words() {
    const auto shipped_source = Identity().source_language;
    const auto source = parse_shipped(find_file(shipped_, "strings/source/web.yaml"));
    for (const auto& entry : source.items) {
        const auto id = text_under(entry, "web");
        if (english_source_.find("- web: " + id + "\n") == std::string::npos) {
            page_.push_back({id, text_under(entry, "note"), {{shipped_source, text_under(entry, "text")}}});
        }
    }
    for (const auto& [language, text] : game_.at(0)) {
        if (language != shipped_source) {
            const auto dictionary = parse_shipped(find_file(shipped_, "strings/" + language + "/web.yaml"));
            for (auto& word : page_) {
                word.wordings[language] = text_under(dictionary, word.wordings.at(shipped_source));
            }
        }
    }
}

std::string BareTexts::nearest_language(const std::string& tag) const {
    for (const auto& [language, text] : game_.at(0)) {
        if (is_same_language(tag, language)) {
            return language;
        }
    }
    return "";
}

Files BareTexts::source(const std::string& language) const {
    auto game = english_source_;
    for (const auto& wordings : game_) {
        const auto old = edit::double_quote(wordings.at("en"));
        const auto fresh = edit::double_quote(wordings.at(language));
        for (auto at = game.find(old); at != std::string::npos; at = game.find(old, at + fresh.size())) {
            game.replace(at, old.size(), fresh);
        }
    }
    std::string page = "# The browser player's page. These texts have no box, and take no markup or placeholders.\n";
    for (const auto& [id, note, wordings] : page_) {
        page += fmt::format("\n- web: {}\n  text: {}\n  note: {}\n", id, edit::quote(wordings.at(language)),
                            edit::quote(note));
    }
    return {{"strings/source/game.yaml", game}, {"strings/source/web.yaml", page}};
}

Files BareTexts::translation(const std::string& source, const std::string& language) const {
    const auto line = [&](const Wordings& wordings) {
        return fmt::format("{}: {}\n", edit::quote(wordings.at(source)), edit::quote(wordings.at(language)));
    };
    Files files = {{"strings/" + language + "/game.yaml", ""}, {"strings/" + language + "/web.yaml", ""}};
    for (const auto& wordings : game_) {
        files.front().bytes += line(wordings);
    }
    for (const auto& word : page_) {
        files.back().bytes += line(word.wordings);
    }
    return files;
}

// Of the words that the shipped game adds to the spelling dictionary, those stay that these texts have. The page's
// names join them, as only a translation is excused what its source has.
std::string BareTexts::settings(const std::string& language) const {
    const auto* file = find_file(shipped_, "strings/" + language + "/language.yaml");
    const auto root = parse_shipped(file);
    auto text = std::regex_replace(file->bytes, std::regex(R"(order:.*\n)"), "");
    const auto* known = root.find("words");
    if (known == nullptr) {
        return text;
    }
    const auto texts = translation(language, language);
    std::vector<std::string> words = {"EmulatorJS", "RetroArch", "SRM"};
    for (const auto& word : known->items) {
        if (std::ranges::any_of(texts,
                                [&](const auto& one) { return one.bytes.find(word.text) != std::string::npos; })) {
            words.push_back(word.text);
        }
    }
    const auto start = text.find('[', text.find("\nwords:"));
    return text.replace(start, text.find(']', start) - start, fmt::format("[{}", fmt::join(words, ", ")));
}

}  // namespace xq
