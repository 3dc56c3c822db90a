// What a page needs to put any staged screen together: the art, and each stage's layers. No picture is painted here.
#pragma once

#include "pipeline/snes/screens/staging.hpp"
#include "pipeline/web/report/json_writer.hpp"

namespace xq {

/// An object for page/staging.js. `pictures` are StageOutput::pictures.
void write_staging(const Project& project, const screens::Staging& staging, const Files& pictures, JsonWriter& json);

/// An object for a box by itself, in its usual ink.
void write_box(const BoxSet& set, int box, JsonWriter& json);

}  // namespace xq
