#include "pipeline/project/analysed_language.hpp"

#include <algorithm>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/parallel.hpp"
#include "pipeline/base/records.hpp"
#include "pipeline/web/report/language_part.hpp"

namespace xq {
namespace {

// A language reads every file but those of the languages that it never falls back on.
std::string inputs_digest(const TextInputs& inputs, const Language& language) {
    Hasher hasher;
    hasher.add(layout_tools_digest(inputs.fonts)).add(inputs.report_parts == ReportParts::with ? "report" : "");
    std::vector<std::string> unread;
    unread.reserve(inputs.project.languages.size());
    for (const auto& other : inputs.project.languages) {
        unread.push_back(other.folder() + "/");
    }
    for (const auto* next = &language; next != nullptr; next = inputs.project.fallback_of(*next)) {
        hasher.add(next->tag).add(next->name.text);
        std::erase(unread, next->folder() + "/");
    }
    for (const auto& file : inputs.strings) {
        if (std::ranges::none_of(unread, [&](const std::string& folder) { return file.name.starts_with(folder); })) {
            hasher.add(file.name).add(file.bytes);
        }
    }
    return hasher.digest();
}

// The bindings name every field, so that a new one cannot be forgotten here.
void write_language(const AnalysedLanguage& analysed, RecordWriter& writer) {
    const auto& [language, progress, packed, findings, report_part] = analysed;
    const auto& [total, translated, needs_review] = progress;
    const auto& [text_bank, font_bank, glyph_count] = packed;
    writer.numbers({total, translated, needs_review, glyph_count});
    writer.texts({&text_bank, &font_bank, &report_part});
    writer.number(findings.list().size());
    for (const auto& [severity, kind, where, message, fix, tag, source, text, string_id] : findings.list()) {
        writer.numbers({static_cast<int>(severity), where.line, where.column, string_id});
        writer.texts({&kind, &where.file, &message, &fix, &tag, &source, &text});
    }
}

void read_language(RecordReader& reader, AnalysedLanguage& analysed) {
    auto& [language, progress, packed, findings, report_part] = analysed;
    reader.numbers({&progress.total, &progress.translated, &progress.needs_review, &packed.glyph_count});
    reader.texts({&packed.text_bank, &packed.font_bank, &report_part});
    findings.list().resize(reader.number());
    for (auto& [severity, kind, where, message, fix, tag, source, text, string_id] : findings.list()) {
        severity = static_cast<Severity>(reader.number());
        reader.numbers({&where.line, &where.column, &string_id});
        reader.texts({&kind, &where.file, &message, &fix, &tag, &source, &text});
    }
}

AnalysedLanguage run_text_stages(const TextInputs& inputs, const Language& language, Cache& cache) {
    LayoutCache layouts(cache, inputs.fonts, language.tag);
    auto typeset = typeset_language(inputs.project, inputs.fonts, language, cache.is_on() ? &layouts : nullptr);
    AnalysedLanguage analysed{&language, typeset.progress};
    const bool reports = inputs.report_parts == ReportParts::with;
    JsonWriter part;
    in_parallel({
        [&] {
            if (language.usable) {
                analysed.packed = pack_language(typeset.layout, typeset.tiles, typeset.findings);
            }
        },
        [&] { part = reports ? begin_report_part(typeset) : JsonWriter(); },
        [&] { layouts.save(); },
    });
    if (reports) {
        analysed.report_part = end_report_part(std::move(part), language, typeset.progress, analysed.packed);
    }
    analysed.findings = std::move(typeset.findings);
    return analysed;
}

}  // namespace

AnalysedLanguage analyse_language(const TextInputs& inputs, const Language& language, Cache& cache) {
    // One entry a language, which names its inputs: builds that fail tidy nothing, and would pile up a new one each.
    const auto key = Hasher().add("language").add(language.tag).digest();
    const auto digest = inputs_digest(inputs, language);
    const auto stored = cache.get(key).value_or("");
    if (RecordReader reader(stored); reader.view() == digest) {
        AnalysedLanguage analysed{&language};
        read_language(reader, analysed);
        LayoutCache::keep(cache, language.tag);
        return analysed;
    }
    auto analysed = run_text_stages(inputs, language, cache);
    RecordWriter writer;
    writer.reserve(stored.size() + stored.size() / 8);
    writer.text(digest);
    write_language(analysed, writer);
    cache.put(key, std::move(writer).take());
    return analysed;
}

}  // namespace xq
