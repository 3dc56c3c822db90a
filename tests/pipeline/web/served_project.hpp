// A copy of the project with the trial strings in it, and the requests that the page would send about it.
#pragma once

#include <nlohmann/json.hpp>

#include "pipeline/web/editor/routes.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {

class ServedProject {
public:
    static constexpr int port = 8032;
    static constexpr const char* english_file = "strings/en/trial.yaml";

    /// All tests share one copy, to share its cache. Each call puts its strings back as they were.
    static ServedProject& fresh() {
        static ServedProject project;
        std::filesystem::remove_all(project.path("strings"));
        project.copy_strings();
        project.workspace_->refresh();
        return project;
    }

    [[nodiscard]] std::filesystem::path path(const std::string& name) const { return folder_.path() / name; }
    [[nodiscard]] std::string read(const std::string& name) const { return read_file(path(name)).value_or(""); }
    [[nodiscard]] serve::Workspace& workspace() { return *workspace_; }

    /// As another editor would, and without a build.
    void replace(const std::string& name, const std::string& old_text, const std::string& new_text) const {
        auto text = read(name);
        write_file(path(name), text.replace(text.find(old_text), old_text.size(), new_text));
    }

    static serve::Request request(const std::string& method, const std::string& path) {
        return {.method = method, .path = path, .host = "127.0.0.1:8032", .content_type = "application/json"};
    }

    serve::Response send(const serve::Request& request) { return serve::answer(*workspace_, request, port); }

    serve::Response get(const std::string& path, const std::map<std::string, std::string>& query = {}) {
        auto asked = request("GET", path);
        asked.query = query;
        return send(asked);
    }

    serve::Response post(const std::string& path, const nlohmann::json& body) {
        auto asked = request("POST", path);
        asked.body = body.dump();
        return send(asked);
    }

    nlohmann::json row(const std::string& language, const std::string& source) {
        auto& project = latest_[language];
        if (project["version"] != workspace_->state().version) {
            project = nlohmann::json::parse(get("/api/project", {{"language", language}}).body);
        }
        for (const auto& row : project.at("rows")) {
            if (row.at("source") == source) {
                return row;
            }
        }
        throw std::runtime_error("there is no row for " + source);
    }

    nlohmann::json story() { return nlohmann::json::parse(get("/api/story").body); }

    /// The body for a preview or a save, begun from the text as it is now.
    nlohmann::json edit(const std::string& language, const std::string& source, const std::string& text) {
        const auto edited = row(language, source);
        return {{"language", language}, {"key", edited.at("key")}, {"text", text}, {"base", edited.at("text")}};
    }

private:
    ServedProject() {
        for (const auto* name : {"fonts", "art", "mml", "engine", "rom"}) {
            std::filesystem::copy(source_dir() / name, path(name), std::filesystem::copy_options::recursive);
        }
        copy_strings();
        workspace_.emplace(folder_.path(), [](const serve::WorkspaceState&) {});
    }

    void copy_strings() const {
        for (const auto* from : {"strings", "tests/pipeline/web/project/strings"}) {
            std::filesystem::copy(source_dir() / from, path("strings"), std::filesystem::copy_options::recursive);
        }
        // Three languages are enough, and build faster.
        for (const auto* tag : {"zh-Hans", "ja", "vi"}) {
            std::filesystem::remove_all(path("strings") / tag);
        }
    }

    TempDir folder_;
    std::map<std::string, nlohmann::json> latest_;  ///< The project as it was last sent, by language.
    std::optional<serve::Workspace> workspace_;
};

}  // namespace xq::test
