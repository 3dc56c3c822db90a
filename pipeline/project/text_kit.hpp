// `xqpack build --banks`: the banks, their symbols and the text routines, as ca65 source for an engine of one's own.
#pragma once

#include "pipeline/project/language_banks.hpp"

namespace xq {

inline constexpr std::string_view text_kit_folder = "banks/";

/// Only its `files` and `findings` are set. Throws CannotRun.
[[nodiscard]] StageOutput make_text_kit(const LoadedText& text, const HousedLanguages& housed);

/// Also removes the sources that an earlier kit had and this one lacks. Throws CannotRun.
void write_text_kit(const Files& kit, const std::filesystem::path& out);

}  // namespace xq
