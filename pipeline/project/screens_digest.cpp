#include "pipeline/project/screens_digest.hpp"

#include "pipeline/base/hash.hpp"
#include "pipeline/base/records.hpp"

namespace xq {
namespace {

// The bindings name every field, so that a new one cannot be forgotten here.
void write_standing(const SourceString& string, RecordWriter& writer) {
    const auto& [text, context, note, id, group, box, speaker, face, where, allow, except, role, backdrop, box_where,
                 setting] = string;
    const auto& [heading, part, figures, texts] = setting;
    writer.texts({&id, &group, &speaker, &face, &role, &backdrop, &part});
    writer.numbers({box, static_cast<int>(figures.size()), static_cast<int>(texts.size())});
    for (const auto& [figure, art] : figures) {
        const auto& [name, its_face, turned] = art;
        writer.texts({&figure, &name, &its_face});
        writer.number(turned ? 1 : 0);
    }
    for (const auto& [name, strings] : texts) {
        writer.text(name);
        writer.array(strings);
    }
}

}  // namespace

std::string screens_digest(const LoadedText& text) {
    const Project& project = text.project;
    RecordWriter writer;
    writer.texts({&project.conventions.needs.digest, &project.conventions.piece_letters});
    writer.list(project.conventions.speakers);
    for (const auto& [name, bytes] : text.files.strings) {
        if (name == boxes_file || name.ends_with("/language.yaml")) {
            writer.texts({&name, &bytes});
        }
    }
    for (const Language& language : project.languages) {
        writer.text(language.tag);
    }
    writer.list(project.edition_tags);
    for (const SourceString& string : project.script.strings) {
        write_standing(string, writer);
    }
    for (const auto& [screen, string, moments, is_declared] : project.uses) {
        writer.numbers({screen, string, static_cast<int>(moments), is_declared ? 1 : 0});
    }
    return Hasher().add(text.fonts.digest()).add(writer.bytes()).digest();
}

}  // namespace xq
