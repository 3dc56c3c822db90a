#include "pipeline/web/editor/routes.hpp"

#include <algorithm>

#include "pipeline/snes/screens/staging.hpp"
#include "pipeline/snes/verify/proof_reader.hpp"
#include "pipeline/translate/edit/text_file.hpp"
#include "pipeline/web/editor/guard.hpp"
#include "pipeline/web/editor/messages.hpp"
#include "pipeline/web/player/player.hpp"

namespace xq::serve {
namespace {

constexpr const char* html_type = "text/html; charset=utf-8";

Response json_response(std::string body, Status status = Status::ok) {
    return {status, "application/json", std::move(body)};
}

std::string parameter(const Request& request, const std::string& name) {
    const auto found = request.query.find(name);
    return found != request.query.end() ? found->second : "";
}

Response page_file(const std::string& path) {
    static const Files files = {
#include "page_files.inc"
    };
    const auto* file =
        find_file(files, path == "/" ? "index.html" : path.substr(std::min<std::size_t>(1, path.size())));
    if (file == nullptr) {
        return {Status::not_found, "text/plain", "There is no such page.\n"};
    }
    const auto* type = path.ends_with(".js") ? "text/javascript" : path.ends_with(".css") ? "text/css" : html_type;
    return {Status::ok, type, file->bytes};
}

Response built_page(const std::filesystem::path& path) {
    if (auto page = read_file(path)) {
        return {Status::ok, html_type, std::move(*page)};
    }
    return {Status::not_found, "text/plain", "No build has made this page yet.\n"};
}

Response player_at_string(Workspace& workspace, const Request& request) {
    workspace.refresh();
    const auto state = workspace.state();
    const auto& snapshot = *state.snapshot;
    const auto& row = snapshot.row(parameter(request, "string"));
    // The last good ROM would show an old wording, or by now another string.
    if (!snapshot.build().wrote_rom || state.failure) {
        throw edit::Refused("the cartridge could not be built", "correct the errors first");
    }
    if (row.number == not_in_cartridge) {
        throw CannotRun("this text has no box in the cartridge", "choose another");
    }
    const int language = snapshot.number_of(snapshot.project().language(parameter(request, "language")));
    const auto rom = rom_starting_at(host::Cartridge::load(workspace.out() / rom_file), language,
                                     screens::stage_screens(snapshot.project()).places_of(row.number).at(0));
    return {Status::ok, html_type, make_player(snapshot.build().files.player, snapshot.project(), rom).html};
}

// For want of a choice: a draft, since that is being worked on, or else English.
const Language& language_to_show(const Project& project, const std::string& tag) {
    if (const auto* chosen = project.find_language(tag)) {
        return *chosen;
    }
    const auto draft = std::ranges::find_if(project.languages, &Language::draft);
    const auto* english = project.reference();
    return draft != project.languages.end() ? *draft : english != nullptr ? *english : project.languages.at(0);
}

Response answer_get(Workspace& workspace, const Request& request) {
    if (request.path == "/api/version") {
        return json_response(version_message(workspace.state()));
    }
    if (request.path == "/api/project") {
        const auto state = workspace.state();
        return json_response(
            project_message(state, language_to_show(state.snapshot->project(), parameter(request, "language"))));
    }
    if (request.path == "/api/memory") {
        const auto snapshot = workspace.state().snapshot;
        return json_response(memory_message(*snapshot, snapshot->project().language(parameter(request, "language")),
                                            snapshot->row(parameter(request, "string"))));
    }
    if (request.path == "/report") {
        return built_page(workspace.out() / report_file);
    }
    if (request.path == "/play") {
        return request.query.contains("string") ? player_at_string(workspace, request)
                                                : built_page(workspace.out() / player_file);
    }
    return page_file(request.path);
}

Response answer_post(Workspace& workspace, const Request& request) {
    const auto edit = read_edit(request.body);
    if (request.path == "/api/preview") {
        const auto snapshot = workspace.state().snapshot;
        return json_response(preview_message(
            make_preview(*snapshot, snapshot->project().language(edit.language), snapshot->row(edit.key), edit.text)));
    }
    if (request.path == "/api/save") {
        return json_response(saved_message(workspace.save(edit)));
    }
    return {Status::not_found, "text/plain", "There is no such action.\n"};
}

}  // namespace

Response answer(Workspace& workspace, const Request& request, int port) {
    if (!is_trusted(request, port)) {
        return {Status::forbidden, "text/plain",
                "xqpack serve answers only its own page, at the address it printed.\n"};
    }
    try {
        return request.method == "POST" ? answer_post(workspace, request) : answer_get(workspace, request);
    } catch (const edit::Refused& refusal) {
        return json_response(failure_message(refusal), Status::conflict);
    } catch (const CannotRun& failure) {
        return json_response(failure_message(failure), Status::bad_request);
    } catch (const std::exception& failure) {
        return json_response(failure_message({failure.what(), "try again"}), Status::failed);
    }
}

}  // namespace xq::serve
