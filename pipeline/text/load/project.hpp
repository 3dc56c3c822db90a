// The load stage: from the files of strings/ to plain values.
#pragma once

#include <string_view>
#include <vector>

#include "pipeline/base/documents.hpp"
#include "pipeline/text/load/boxes.hpp"
#include "pipeline/text/load/language.hpp"
#include "pipeline/text/load/script_builder.hpp"

namespace xq {

struct Project {
    BoxSet boxes;
    Script script;
    /// In the title menu's order, with the source language first. Every fallback chain ends at that one.
    std::vector<Language> languages;

    /// Reads the tag as people type it. Null if there is no such language.
    [[nodiscard]] const Language* find_language(std::string_view tag) const;
    /// Null for the source language.
    [[nodiscard]] const Language* fallback_of(const Language& language) const;
};

/// `documents` are the YAML files below strings/. The project's font chains point into `fonts`.
[[nodiscard]] Project load_project(const std::vector<yaml::Document>& documents, FontLibrary& fonts,
                                   const std::vector<EntryReader*>& readers, Findings& findings);

}  // namespace xq
