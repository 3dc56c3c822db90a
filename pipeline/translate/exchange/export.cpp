#include "pipeline/translate/exchange/export.hpp"

#include "pipeline/translate/sentences.hpp"

namespace xq::exchange {

Sheet export_sheet(const Project& project, const Language& language) {
    const auto* english = project.reference();
    const Translation none;
    Sheet sheet{language.tag, {}, project.conventions.source_language, project.conventions.reference_language};
    for (const auto& sentence : workbench::sentences_of(project.script)) {
        const auto* found = language.find(sentence.text);
        const auto& translation = found != nullptr ? *found : none;
        const auto add_row = [&](std::string context, const Wording* wording, const workbench::Uses& uses) -> Row& {
            auto& row = sheet.rows.emplace_back();
            row = {sentence.text, std::move(context), wording != nullptr ? wording->text : ""};
            row.needs_review = !translation.was.text.empty() && !row.translation.empty();
            row.was = row.needs_review == true && translation.was.text != sentence.text ? translation.was.text : "";
            row.briefing = workbench::brief(uses, project.boxes, english);
            row.where = uses.front()->where;
            return row;
        };
        for (const auto& context : sentence.contexts()) {
            add_row(context, translation.wording_for({.context = context}), sentence.uses_in(context));
        }
        for (const auto& [speaker, wording] : translation.speakers) {
            add_row(std::string(speaker_prefix) + speaker, &wording, sentence.uses).briefing.speaker = speaker;
        }
        for (const auto& [form, wording] : translation.forms) {
            add_row(std::string(form_prefix) + form, &wording, sentence.uses);
        }
    }
    return sheet;
}

}  // namespace xq::exchange
