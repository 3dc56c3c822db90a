#include "pipeline/web/editor/routes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/snes/theatre/tables.hpp"
#include "pipeline/snes/verify/proof_reader.hpp"
#include "pipeline/translate/edit/text_file.hpp"
#include "pipeline/web/editor/guard.hpp"
#include "pipeline/web/editor/messages.hpp"
#include "pipeline/web/player/emulator_store.hpp"
#include "pipeline/web/player/player.hpp"
#include "pipeline/web/report/report.hpp"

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

const Files& own_files() {
    static const Files files = {
#include "page_files.inc"
    };
    return files;
}

Response page_file(const std::string& path) {
    const auto file_below = [&](std::string_view folder, const auto& files) {
        return path.starts_with(folder) ? find_file(files(), path.substr(folder.size())) : nullptr;
    };
    const auto* module = path.ends_with("/LICENSE") ? nullptr : file_below("/library/", library_files);
    const auto* file = path == "/" ? find_file(own_files(), "index.html") : module;
    file = file != nullptr ? file : file_below("/report/", report_page_files);
    file = file != nullptr ? file : file_below("/", own_files);
    if (file == nullptr) {
        return {Status::not_found, "text/plain", "There is no such page.\n"};
    }
    const bool is_script = path.ends_with(".js") || module != nullptr;
    const auto* type = is_script                ? "text/javascript"
                       : path.ends_with(".css") ? "text/css"
                       : path == "/"            ? html_type
                                                : "text/plain";
    return {Status::ok, type, file->bytes};
}

Response licences() {
    std::string text = "The editor's text field is CodeMirror. These are the notices of its packages.\n";
    for (const auto& [name, bytes] : library_files()) {
        text += name.ends_with("/LICENSE") ? fmt::format("\n\n==== {} ====\n\n{}", name, bytes) : "";
    }
    return {Status::ok, "text/plain; charset=utf-8", text};
}

Response built_page(const std::filesystem::path& path) {
    if (auto page = read_file(path)) {
        return {Status::ok, html_type, std::move(*page)};
    }
    return {Status::not_found, "text/plain", "No build has made this page yet.\n"};
}

int line_of(const Snapshot& snapshot, const Row& row) {
    const auto has_it = [&](const theatre::Scene& scene) {
        return std::ranges::count(scene.steps, row.number, &theatre::Step::string) > 0;
    };
    if (row.number == no_string || std::ranges::none_of(snapshot.text().content.scenes(), has_it)) {
        throw CannotRun("this text is no line of a scene", "choose another");
    }
    return row.number;
}

// `screen` counts the row's own places.
int place_of(const Snapshot& snapshot, const Row& row, const std::string& screen) {
    const auto places = snapshot.staging().places_of(row.number);
    if (places.empty()) {
        throw CannotRun("no screen of the cartridge shows this text", "choose another");
    }
    return places[std::min<std::size_t>(std::strtoul(screen.c_str(), nullptr, 10), places.size() - 1)];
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
    const int language = snapshot.number_of(snapshot.project().language(parameter(request, "language")));
    const auto cartridge = host::Cartridge::load(workspace.out() / snapshot.text().files.game.rom_file());
    const auto screen = parameter(request, "screen");
    const auto rom = screen == "scene" ? theatre::rom_playing_from(cartridge, language, line_of(snapshot, row))
                                       : rom_starting_at(cartridge, language, place_of(snapshot, row, screen));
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
    if (request.path == "/api/screens") {
        const auto snapshot = workspace.state().snapshot;
        return json_response(screens_message(*snapshot, snapshot->project().language(parameter(request, "language"))));
    }
    if (request.path == "/api/story") {
        return json_response(story_message(workspace.state()));
    }
    if (request.path == "/licences") {
        return licences();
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
    if (request.path == "/api/story") {
        return json_response(path_message(workspace.save(read_story_edit(request.body))));
    }
    if (request.path == "/api/switch") {
        workspace.save(read_switch(request.body));
        return json_response(version_message(workspace.state()));
    }
    const auto edit = read_edit(request.body);
    if (request.path == "/api/preview" || request.path == "/api/review") {
        const auto snapshot = workspace.state().snapshot;
        const auto& language = snapshot->project().language(edit.language);
        const auto& row = snapshot->row(edit.key);
        return json_response(request.path == "/api/review"
                                 ? findings_message(review_typed(*snapshot, language, row, edit))
                                 : preview_message(*snapshot, language, make_preview(*snapshot, language, row, edit)));
    }
    if (request.path == "/api/save") {
        return json_response(saved_message(workspace.save(edit)));
    }
    return {Status::not_found, "text/plain", "There is no such action.\n"};
}

}  // namespace

const Files& library_files() {
    static const Files files = [] {
        try {
            return package_files(*find_file(own_files(), "libraries.yaml"));
        } catch (const CannotRun& failure) {
            throw CannotRun(std::string("the editor's text field is not at hand: ") + failure.what(), failure.fix());
        }
    }();
    return files;
}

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
