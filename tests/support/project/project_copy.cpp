#include "tests/support/project/project_copy.hpp"

#include "tests/support/environment.hpp"

namespace xq::test {

namespace fs = std::filesystem;

ProjectCopy::ProjectCopy(Start start) : root_(scratch_.path() / "my 象棋 project") {
    std::vector<std::string> folders = {"strings", "fonts", "art", "mml", "engine", "rom"};
    if (start == Start::warm && fs::exists(source_dir() / "out/.cache")) {
        folders.emplace_back("out/.cache");
    }
    for (const auto& folder : folders) {
        fs::create_directories(root_ / folder);
        fs::copy(source_dir() / folder, root_ / folder, fs::copy_options::recursive);
    }
}

std::string ProjectCopy::read(const std::string& name) const {
    return read_file(path(name)).value_or("");
}

void ProjectCopy::write(const std::string& name, std::string_view bytes) const {
    write_file(path(name), bytes);
}

void ProjectCopy::write(const Files& files) const {
    for (const auto& file : files) {
        write(file.name, file.bytes);
    }
}

void ProjectCopy::replace(const std::string& name, const std::string& old, const std::string& fresh) const {
    auto text = read(name);
    const auto at = text.find(old);
    if (at == std::string::npos) {
        throw std::invalid_argument(name + " does not have " + old);
    }
    write(name, text.replace(at, old.size(), fresh));
}

void ProjectCopy::remove(const std::string& name) const {
    fs::remove_all(path(name));
}

void ProjectCopy::put_back_to_release(const std::vector<std::string>& archives) const {
    for (const auto* folder : {"strings", "fonts", "art", "mml", "engine", "rom"}) {
        remove(folder);
    }
    const auto unpack = [&](const std::string& archive) {
        if (run_process({"tar", "-xzf", (source_dir() / archive).string()}, root_).status != 0) {
            throw std::runtime_error("cannot unpack " + archive);
        }
    };
    unpack("pipeline/project/install/content-1.0.0.tar.gz");
    for (const auto& name : archives) {
        unpack("tests/pipeline/project/release/" + name + ".tar.gz");
    }
}

std::vector<std::string> ProjectCopy::command(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {program("xqpack").string(), "-C", root_.string()});
    return arguments;
}

ProcessResult ProjectCopy::xqpack(std::vector<std::string> arguments) const {
    return run_process(command(std::move(arguments)));
}

}  // namespace xq::test
