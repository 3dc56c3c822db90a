// The load stage: from the files of strings/ to plain values.
#pragma once

#include <string_view>
#include <vector>

#include "pipeline/base/documents.hpp"
#include "pipeline/text/load/boxes.hpp"
#include "pipeline/text/load/language.hpp"
#include "pipeline/text/load/script_builder.hpp"
#include "pipeline/text/load/uses.hpp"

namespace xq {

struct Project {
    Conventions conventions;
    BoxSet boxes;
    Script script;
    /// In the title menu's order, with the source language first. Every fallback chain ends at that one.
    std::vector<Language> languages;
    std::vector<Use> uses;
    std::vector<std::string> edition_tags;  ///< The languages that the cartridge is to have; empty for all.

    /// Reads the tag as people type it. Null if there is no such language.
    [[nodiscard]] const Language* find_language(std::string_view tag) const;
    /// The same, but throws CannotRun.
    [[nodiscard]] const Language& language(std::string_view tag) const;
    /// The one that translators see beside the source. Null if the project lacks it.
    [[nodiscard]] const Language* reference() const { return find_language(conventions.reference_language); }
    /// The screens as that language has them: the same boxes, slots, figures and windows, but with its own sizes.
    [[nodiscard]] const BoxSet& boxes_of(const Language& language) const {
        return language.screens ? *language.screens : boxes;
    }
    /// Null for the source language.
    [[nodiscard]] const Language* fallback_of(const Language& language) const;
};

/// `documents` are the YAML files below strings/. The project's font chains point into `fonts`.
[[nodiscard]] Project load_project(const std::vector<yaml::Document>& documents, const Conventions& conventions,
                                   FontLibrary& fonts, const std::vector<EntryReader*>& readers, Findings& findings);

/// Reports the first language for which there is no room.
void check_language_count(const Project& project, Findings& findings);

}  // namespace xq
