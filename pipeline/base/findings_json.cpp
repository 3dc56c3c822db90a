#include "pipeline/base/findings_json.hpp"

#include <fmt/core.h>

#include <cctype>
#include <nlohmann/json.hpp>
#include <set>

#include "pipeline/base/finding_kinds.hpp"

namespace xq {
namespace {

std::string as_uri(std::string_view path) {
    std::string uri;
    for (const unsigned char byte : path) {
        const bool plain = std::isalnum(byte) != 0 ||
                           std::string_view("/-._~").find(static_cast<char>(byte)) != std::string_view::npos;
        uri += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    return uri;
}

// SARIF reads a single brace as the start of a placeholder.
std::string sarif_text(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        escaped.append(c == '{' || c == '}' ? 2 : 1, c);
    }
    return escaped;
}

Json sarif_rule(const std::string& kind) {
    const auto meaning = sarif_text(meaning_of_kind(kind).value_or(kind));
    Json rule;
    rule["id"] = kind;
    rule["shortDescription"]["text"] = meaning;
    rule["fullDescription"]["text"] = meaning;
    rule["help"]["text"] = meaning + " Each result says how to mend it, and docs/findings.md has more.";
    return rule;
}

Json sarif_result(const Finding& finding) {
    Json place;
    place["artifactLocation"]["uri"] = as_uri(finding.where.file.text());
    if (finding.where.line > 0) {
        place["region"]["startLine"] = finding.where.line;
        place["region"]["startColumn"] = std::max(finding.where.column, 1);
    }
    Json result;
    result["ruleId"] = finding.kind;
    result["level"] = name_of(finding.severity);
    result["message"]["text"] =
        sarif_text(finding.fix.empty() ? finding.message : finding.message + ". Fix: " + finding.fix);
    result["locations"][0]["physicalLocation"] = std::move(place);
    result["properties"]["language"] = finding.language;
    result["properties"]["source"] = finding.source;
    return result;
}

}  // namespace

Json findings_to_json(const Findings& findings) {
    Json list = Json::array();
    for (const auto& finding : findings.list()) {
        Json& item = list.emplace_back();
        item["severity"] = name_of(finding.severity);
        item["kind"] = finding.kind;
        item["language"] = finding.language;
        item["source"] = finding.source;
        item["file"] = finding.where.file.text();
        item["line"] = finding.where.line;
        item["column"] = finding.where.column;
        item["message"] = finding.message;
        item["fix"] = finding.fix;
        item["text"] = finding.text;
    }
    return list;
}

Json findings_to_sarif(const Findings& findings) {
    Json results = Json::array();
    Json rules = Json::array();
    std::set<std::string> kinds;
    for (const auto& finding : findings.list()) {
        results.push_back(sarif_result(finding));
        if (kinds.insert(finding.kind).second) {
            rules.push_back(sarif_rule(finding.kind));
        }
    }
    Json log;
    log["version"] = "2.1.0";
    log["$schema"] = "https://json.schemastore.org/sarif-2.1.0.json";
    Json& run = log["runs"][0];
    run["tool"]["driver"]["name"] = "xqpack";
    run["tool"]["driver"]["version"] = XQ_VERSION;
    run["tool"]["driver"]["rules"] = std::move(rules);
    run["columnKind"] = "unicodeCodePoints";
    run["results"] = std::move(results);
    return log;
}

std::string pretty(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace xq
