#include "pipeline/text/fonts/font_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/base/fields.hpp"
#include "pipeline/base/ranges.hpp"

namespace xq {
namespace {

NpmSource read_npm(const yaml::Fields& fields, Findings& findings) {
    return {fields.text("npm"), read_digest(fields.require("npm-sha256"), findings), fields.text("npm-path")};
}

FontSpec read_font(const yaml::Entry& entry, Findings& findings) {
    const yaml::Fields fields(
        entry.value,
        {"name", "file", "sha256", "url", "npm", "npm-sha256", "npm-path", "substitute", "size", "offset", "narrow"},
        findings);
    FontSpec spec;
    spec.id = yaml::as_id(entry.key, findings);
    spec.where = entry.key.where;
    spec.name = fields.text("name", spec.id);
    spec.file = fields.require("file") != nullptr ? fields.text("file") : "";
    spec.sha256 = read_digest(fields.find("sha256"), findings);
    spec.url = fields.text("url");
    spec.size = fields.integer("size", min_font_size, max_font_size, default_font_size);
    spec.offset = fields.integer("offset", -max_font_offset, max_font_offset, 0);
    spec.narrow = fields.flag("narrow");
    if (fields.find("npm") != nullptr) {
        spec.npm = read_npm(fields, findings);
    }
    if (const auto* node = fields.find("substitute")) {
        const yaml::Fields substitute(*node, {"name", "npm", "npm-sha256", "npm-path"}, findings);
        spec.substitute = {substitute.text("name"), read_npm(substitute, findings)};
    }
    return spec;
}

}  // namespace

// A digest also names a folder of the user's cache, so it has to be exactly that.
std::string read_digest(const yaml::Node* node, Findings& findings) {
    if (node == nullptr) {
        return {};
    }
    if (node->text.size() == 64 && node->text.find_first_not_of("0123456789abcdef") == std::string::npos) {
        return node->text;
    }
    findings.error("bad-value", node->where, fmt::format("\"{}\" is not a SHA-256 hash", node->text),
                   "write the 64 digits that sha256sum prints");
    return {};
}

std::vector<FontSpec> read_font_list(const yaml::Node& root, Findings& findings) {
    const yaml::Fields fields(root, {"version", "fonts"}, findings);
    fields.check_version();
    auto specs = mapped(fields.map("fonts"), [&](const auto& entry) { return read_font(entry, findings); });
    const auto all = specs;
    for (auto& spec : specs) {
        std::ranges::copy_if(all, std::back_inserter(spec.same_package), [&](const FontSpec& other) {
            return spec.npm && other.npm && other.npm->sha256 == spec.npm->sha256 && other.id != spec.id;
        });
    }
    return specs;
}

}  // namespace xq
