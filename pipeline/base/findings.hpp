// What a stage has to say about its input. Stages gather findings and go on; they never print or exit.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace xq {

/// Every value of every file knows where it was written, so each name is stored once, for as long as the program runs.
class FileName {
public:
    FileName() = default;
    // NOLINTBEGIN(*-explicit-*): it stands in for a string.
    FileName(std::string_view name) : text_(stored(name)) {}
    FileName(const std::string& name) : text_(stored(name)) {}
    FileName(const char* name) : text_(stored(name)) {}
    operator const std::string&() const { return *text_; }
    // NOLINTEND(*-explicit-*)
    [[nodiscard]] const std::string& text() const { return *text_; }

    bool operator==(const FileName&) const = default;
    auto operator<=>(const FileName& other) const {
        return *this == other ? std::strong_ordering::equal : *text_ <=> *other.text_;
    }

private:
    static const std::string* stored(std::string_view name);

    inline static const std::string none;
    const std::string* text_ = &none;
};

/// A place in a user's file. Lines and columns count from 1, columns in characters; 0 means the whole file.
struct Location {
    FileName file;  ///< Relative to the project.
    int line = 0;
    int column = 0;

    auto operator<=>(const Location&) const = default;
};

/// "file:line:column", or as much of it as is known.
[[nodiscard]] std::string to_string(const Location& where);

enum class Severity { error, warning };

[[nodiscard]] constexpr const char* name_of(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

/// "1 line", "2 lines".
[[nodiscard]] std::string counted(std::ptrdiff_t count, std::string_view noun);

struct Finding {
    Severity severity = Severity::error;
    std::string kind;  ///< Such as "overflow-width"; docs/findings.md lists them.
    Location where;
    std::string message;  ///< The cause.
    std::string fix;      ///< What to do about it.
    std::string language;
    std::string source;  ///< The source sentence, if the finding is about one.
    std::string text;    ///< The text as it would be shown.
    int string_id = -1;

    bool operator==(const Finding&) const = default;
};

class Findings {
public:
    /// The reference lasts until the next finding is added.
    Finding& add(Finding finding);
    Finding& error(std::string kind, Location where, std::string message, std::string fix);
    Finding& warning(std::string kind, Location where, std::string message, std::string fix);
    void append(const Findings& other);

    /// Orders by severity and place, and drops repeats.
    void sort();

    [[nodiscard]] int count(Severity severity) const;
    [[nodiscard]] bool has_errors() const { return count(Severity::error) > 0; }
    /// A strict run fails on warnings too.
    [[nodiscard]] bool fails(bool strict) const { return strict ? !empty() : has_errors(); }
    [[nodiscard]] bool empty() const { return list_.empty(); }
    [[nodiscard]] const std::vector<Finding>& list() const { return list_; }
    [[nodiscard]] std::vector<Finding>& list() { return list_; }

private:
    std::vector<Finding> list_;
};

/// The command cannot run at all (exit status 2). Faults in the content are findings, never this.
class CannotRun : public std::runtime_error {
public:
    CannotRun(const std::string& cause, std::string fix) : std::runtime_error(cause), fix_(std::move(fix)) {}
    [[nodiscard]] const std::string& fix() const { return fix_; }

private:
    std::string fix_;
};

}  // namespace xq
