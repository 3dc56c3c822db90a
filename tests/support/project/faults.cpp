#include "tests/support/project/faults.hpp"

#include "tests/support/environment.hpp"

namespace xq::test {

bool can_inject_faults() {
    const bool can = run_process({"strace", "-o", "/dev/null", "true"}).status == 0;
    if (!can) {
        report_skip("this system does not let strace trace a process");
    }
    return can;
}

ProcessResult run_with_fault(const std::string& calls, int nth, const std::string& fault,
                             const std::vector<std::string>& command) {
    std::vector<std::string> traced = {"strace", "-o", "/dev/null", "-e",
                                       "inject=" + calls + ":" + fault + ":when=" + std::to_string(nth)};
    traced.insert(traced.end(), command.begin(), command.end());
    return run_process(traced);
}

}  // namespace xq::test
