#include "engine/reference/cli/command.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>

#include "xqref/position.hpp"

namespace xqref::cli {
namespace {

std::vector<void (*)(const Command&)>& declarations() {
    static std::vector<void (*)(const Command&)> all;
    return all;
}

std::string examples_text(const std::vector<std::string>& examples) {
    std::string text = "Examples:";
    for (const std::string& example : examples) {
        text += "\n  " + example;
    }
    return text;
}

int run_program(int argc, char** argv) {
    CLI::App app("The rules and computer players of xiangqi, jieqi, banqi and xiangqi mahjong.", "xqref");
    app.set_version_flag("--version", "xqref " XQREF_VERSION);
    app.footer(examples_text({"xqref perft 4", "xqref replay h2e2 h9g7", "xqref notate --to chinese h2e2"}) +
               "\n\nExit status: 0 fine, 1 a move, position or game file was refused, 2 could not run.");
    for (const auto declare : declarations()) {
        declare(Command(app));
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::RuntimeError& finished) {
        return finished.get_exit_code();
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_fine : exit_could_not_run;
    }
    std::fputs(app.help().c_str(), stderr);
    return exit_could_not_run;
}

}  // namespace

Command Command::add(const std::string& name, const std::string& help, const std::vector<std::string>& examples) const {
    return Command(*app_->add_subcommand(name, help)->footer(examples_text(examples)));
}

void Command::flag(const std::string& name, bool& value, const std::string& help) const {
    app_->add_flag(name, value, help);
}

void Command::text(const std::string& name, std::string& value, const std::string& help) const {
    app_->add_option(name, value, help)->capture_default_str();
}

void Command::texts(const std::string& name, std::vector<std::string>& values, const std::string& help) const {
    app_->add_option(name, values, help);
}

void Command::choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                     const std::string& help) const {
    app_->add_option(name, value, help)->check(CLI::IsMember(choices))->capture_default_str();
}

void Command::number(const std::string& name, int& value, int least, int most, const std::string& help) const {
    app_->add_option(name, value, help)->check(CLI::Range(least, most))->capture_default_str();
}

void Command::require(const std::string& name) const {
    app_->get_option(name)->required()->default_str("");
}

void Command::run(std::function<int()> action) const {
    app_->callback([action = std::move(action)] { throw CLI::RuntimeError(action()); });
}

Registration::Registration(void (*declare)(const Command& program)) {
    declarations().push_back(declare);
}

}  // namespace xqref::cli

int main(int argc, char** argv) {
    try {
        return xqref::cli::run_program(argc, argv);
    } catch (const xqref::cli::Refused& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return xqref::cli::exit_refused;
    } catch (const xqref::PositionError& error) {
        std::fprintf(stderr, "xqref: %s\n", error.what());
        return xqref::cli::exit_refused;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "xqref: %s\n", error.what());
        return xqref::cli::exit_could_not_run;
    }
}
