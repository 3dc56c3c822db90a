// `- web: ID`: a text of the browser player's page. It is translated like any other, but has no box.
#pragma once

#include "pipeline/game/content/reader.hpp"

namespace xq {

class WebWordReader : public ContentReader {
public:
    [[nodiscard]] std::string_view key() const override { return "web"; }

    void read(const yaml::Node& entry, ScriptBuilder& builder) override {
        const yaml::Fields fields(entry, {"web", "text", "context", "note"}, builder.findings());
        builder.add_outside(builder.claim_id("web", *fields.find("web")), fields);
    }
};

}  // namespace xq
