// Which version of a backdrop or an inset a language shows.
#pragma once

#include <functional>

#include "pipeline/text/load/project.hpp"

namespace xq::screens {

using HasName = std::function<bool(const std::string&)>;

/// The name of the language's own version, else of the first of its fallbacks' that the art has, else `picture`.
[[nodiscard]] std::string own_picture(const Project& project, const Language& language, const std::string& picture,
                                      const HasName& has);

/// The same for a picture's blob.
[[nodiscard]] std::string own_blob(const Project& project, const Language& language, const std::string& blob,
                                   const HasName& has);

}  // namespace xq::screens
