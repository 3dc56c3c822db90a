// Runs a command with one of its system calls failing, or with a kill just before it. strace counts the calls, so the
// same step is hit on every machine.
#pragma once

#include <string>
#include <vector>

#include "pipeline/base/process.hpp"

namespace xq::test {

inline constexpr const char* killed = "signal=KILL";
inline constexpr const char* disk_full = "error=ENOSPC";
inline constexpr const char* renames = "/^rename";

/// Whether this system lets a process be traced. If not, reports a skip.
[[nodiscard]] bool can_inject_faults();

/// `calls` are names as strace takes them, and `nth` counts the main thread's from 1.
[[nodiscard]] ProcessResult run_with_fault(const std::string& calls, int nth, const std::string& fault,
                                           const std::vector<std::string>& command);

}  // namespace xq::test
