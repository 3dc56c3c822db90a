#include "pipeline/project/screens_digest.hpp"

#include "pipeline/base/hash.hpp"
#include "pipeline/base/ranges.hpp"
#include "pipeline/base/records.hpp"

namespace xq {

std::string screens_digest(const LoadedText& text) {
    const Project& project = text.project;
    RecordWriter write;
    write(project.conventions.needs.digest, project.conventions.piece_letters, project.conventions.speakers,
          mapped(project.languages, &Language::tag), project.edition_tags, project.uses);
    for (const auto& [name, bytes] : text.files.strings) {
        if (name == boxes_file || name.ends_with("/language.yaml")) {
            write(name, bytes);
        }
    }
    // The bindings name every field, so that a new one cannot be forgotten here.
    for (const auto& [wording, context, note, id, group, box, speaker, face, where, allow, except, role, backdrop,
                      box_where, setting] : project.script.strings) {
        const auto& [heading, part, figures, texts] = setting;
        write(id, group, speaker, face, role, backdrop, box, part, figures, texts);
    }
    return Hasher().add(text.fonts.digest()).add(write.bytes).digest();
}

}  // namespace xq
