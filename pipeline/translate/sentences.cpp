#include "pipeline/translate/sentences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace xq::workbench {
namespace {

void add_once(std::vector<std::string>& list, std::string_view item) {
    if (!item.empty() && std::ranges::find(list, item) == list.end()) {
        list.emplace_back(item);
    }
}

std::string describe_box(const Box& box) {
    return fmt::format("{}, {}x{} px{}", box.name, box.width, box.height, box.pages ? " a page" : "");
}

}  // namespace

std::vector<std::string> Sentence::contexts() const {
    std::vector<std::string> all;
    for (const auto* use : uses) {
        if (std::ranges::count(all, use->context) == 0) {
            all.push_back(use->context);
        }
    }
    return all;
}

Uses Sentence::uses_in(const std::string& context) const {
    return filtered(uses, [&](const SourceString* use) { return use->context == context; });
}

std::vector<Sentence> sentences_of(const Script& script) {
    std::vector<Sentence> sentences;
    std::unordered_map<std::string_view, std::size_t> numbers;
    for (const auto* string : script.translatable()) {
        const auto [number, is_new] = numbers.emplace(string->text, sentences.size());
        if (is_new) {
            sentences.push_back({string->text});
        }
        sentences[number->second].uses.push_back(string);
    }
    return sentences;
}

Briefing brief(const Uses& uses, const BoxSet& boxes, const Language* reference) {
    std::vector<std::string> wordings;
    std::vector<std::string> notes;
    std::vector<std::string> places;
    std::vector<std::string> speakers;
    for (const auto* use : uses) {
        if (const auto* wording = reference != nullptr ? reference->wording_for(*use) : nullptr) {
            add_once(wordings, wording->text);
        }
        add_once(notes, use->note);
        add_once(speakers, use->speaker);
        if (use->box != no_box) {
            add_once(places, describe_box(boxes.boxes[use->box]));
        }
    }
    return {fmt::to_string(fmt::join(wordings, " / ")), fmt::to_string(fmt::join(notes, " ")),
            fmt::to_string(fmt::join(places, "; ")), fmt::to_string(fmt::join(speakers, ", ")),
            reference != nullptr ? reference->tag : ""};
}

}  // namespace xq::workbench
