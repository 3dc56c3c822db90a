#include "pipeline/cli/text_command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace xq::cli {

bool is_readable(const LoadedText& text, const std::vector<std::string>& folders) {
    const std::set<std::string_view> unreadable = {"syntax", "encoding", "duplicate-key", "limit", "unreadable"};
    Findings faults;
    for (auto finding : text.findings.list()) {
        const auto holds_it = [&](const std::string& folder) {
            return finding.where.file.text().starts_with(folder + "/");
        };
        const bool is_fault =
            finding.language.empty() ? finding.severity == Severity::error : unreadable.contains(finding.kind);
        if (is_fault && std::ranges::any_of(folders, holds_it)) {
            finding.severity = Severity::error;
            faults.add(std::move(finding));
        }
    }
    if (!faults.empty()) {
        faults.sort();
        print_findings(faults, {&text.files.strings, &text.files.fonts});
        fmt::print("Nothing was written: {}.\n", summarise(faults));
    }
    return faults.empty();
}

CLI::App& add_project_command(CLI::App& parent, Invocation& invocation, const CommandHelp& help,
                              const std::function<int(LoadedText&)>& run) {
    return add_command(parent, invocation, help, [&invocation, run] {
        auto text = load_text(read_text_files(invocation.project()));
        print_font_notes(text.fonts);
        return run(text);
    });
}

}  // namespace xq::cli
