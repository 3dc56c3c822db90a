#pragma once

#include "pipeline/text/expand/message.hpp"

namespace xq {

/// Reports where a translation's placeholders (errors) or button icons (warnings) differ from its source's.
void check_placeholders(const Message& source, const Message& translation, const std::vector<Argument>& arguments,
                        const std::vector<Icon>& icons, const Location& where, Findings& findings);

}  // namespace xq
