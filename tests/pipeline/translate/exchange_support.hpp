// Plays the translator: opens an exported file, and saves it again with changes.
#pragma once

#include <functional>

#include "pipeline/translate/exchange/sheet.hpp"
#include "tests/pipeline/translate/small_project.hpp"

namespace xq::test {

inline constexpr const char* english_game = "strings/en/game.yaml";

/// Exports over whatever is there, and gives the file's bytes.
std::string exported(const SmallProject& project, const std::string& file, const std::string& tag = "en",
                     const std::vector<std::string>& options = {});

/// What a successful import prints.
std::string imported(const SmallProject& project, const std::string& file, const std::string& tag = "en");

ProcessResult import_text(const SmallProject& project, const std::string& file, const std::string& bytes,
                          const std::string& tag = "en");

[[nodiscard]] exchange::Sheet sheet_in(const SmallProject& project, const std::string& file);

void edit_sheet(const SmallProject& project, const std::string& file,
                const std::function<void(exchange::Sheet&)>& edit);

/// The row that shows this text, which has to exist.
exchange::Row& row_for(exchange::Sheet& sheet, const std::string& source, const std::string& context = "");

void translate(const SmallProject& project, const std::string& file, const std::string& source, const std::string& text,
               const std::string& context = "");

/// Texts that a format could mistake for its own syntax.
void add_awkward_entries(const SmallProject& project);

}  // namespace xq::test
