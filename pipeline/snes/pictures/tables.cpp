#include <fmt/format.h>

#include "pipeline/snes/pictures/formats.hpp"

namespace xq::art {

std::string address_table(std::string_view label, const Files& blobs) {
    std::string text = fmt::format(".segment \"CODE\"\n.export {0}\n{0}:\n", label);
    for (const NamedBytes& blob : blobs) {
        text += fmt::format("    .import {0}: far\n    .faraddr {0}\n", blob.name);
    }
    return text;
}

}  // namespace xq::art
