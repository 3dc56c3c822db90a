// How a source file adds a command to xqref, without including the slow CLI11 header.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace xqref::cli {

inline constexpr int exit_fine = 0;
/// A move, position or game file was refused.
inline constexpr int exit_refused = 1;
inline constexpr int exit_could_not_run = 2;

/// Ends the program with this message and exit_refused.
class Refused : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A name that starts with a dash is an option; any other is positional. A value's first content is its default.
class Command {
public:
    explicit Command(CLI::App& app) : app_(&app) {}

    /// `examples` are shown under the help, one command line each.
    [[nodiscard]] Command add(const std::string& name, const std::string& help,
                              const std::vector<std::string>& examples) const;

    void flag(const std::string& name, bool& value, const std::string& help) const;
    void text(const std::string& name, std::string& value, const std::string& help) const;
    void texts(const std::string& name, std::vector<std::string>& values, const std::string& help) const;
    void choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                const std::string& help) const;
    void number(const std::string& name, int& value, int least, int most, const std::string& help) const;
    void require(const std::string& name) const;

    /// `action` gives the exit status. If it throws anything but Refused or PositionError, the message is printed and
    /// the status is 2.
    void run(std::function<int()> action) const;

private:
    CLI::App* app_;
};

/// One of these at namespace scope adds its commands to the program.
struct Registration {
    explicit Registration(void (*declare)(const Command& program));
};

}  // namespace xqref::cli
