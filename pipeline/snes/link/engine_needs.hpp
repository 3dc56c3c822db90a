// Whether the content has what the engine names. It takes no assembler to tell.
#pragma once

#include "pipeline/snes/stage.hpp"

namespace xq {

/// Reports each string, list, box, picture or song that the engine's source names and no stage has generated. The
/// engine writes such names out whole: one that `.ident` puts together would go unnoticed until it is assembled.
[[nodiscard]] Findings check_engine_needs(const Files& engine, const StageOutput& generated);

}  // namespace xq
