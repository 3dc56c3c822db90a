// The tags within a message's text: <em>, <br/>, <page/>, icons and entities.
#pragma once

#include <string_view>

#include "pipeline/text/expand/message.hpp"

namespace xq {

/// Appends the text's parts to the message. Reports unknown tags, entities and control characters at `where`.
void parse_markup(std::u16string_view text, const std::vector<Icon>& icons, const Location& where, Message& message,
                  Findings& findings);

}  // namespace xq
