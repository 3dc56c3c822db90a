// Lets each language have its own geometry and pictures. Its locale lists, by the numbers that all languages share,
// where its rows are in the screens' tables and which pictures it shows. Equal rows and equal locales are stored once.
#pragma once

#include "pipeline/snes/screens/art_index.hpp"
#include "pipeline/text/load/edition.hpp"

namespace xq::screens {

/// The screens' tables for another set of boxes. They have the same rows, in the same order.
using TablesFor = std::function<Files(const BoxSet&)>;

/// `tables` are those for the project's own boxes. Adds the other languages' rows to them, the locales, and
/// locales.inc.
/// Checks the art against each locale.
void add_locales(const Project& project, const ArtIndex& art, const TablesFor& tables_for, StageOutput& tables);

}  // namespace xq::screens
