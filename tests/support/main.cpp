#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
#include <iostream>

#include "tests/support/environment.hpp"

namespace {

// Catch2 knows no skips, and would count a case that found its data absent as passed. test.sh adds up these lines.
class CaseCounter : public Catch::TestEventListenerBase {
public:
    using TestEventListenerBase::TestEventListenerBase;

    void testCaseEnded(const Catch::TestCaseStats& stats) override {
        const bool has_skipped = xq::test::take_skip();
        ++(!stats.totals.assertions.allOk() ? failed_ : has_skipped ? skipped_ : passed_);
    }

    void testRunEnded(const Catch::TestRunStats& /*stats*/) override {
        std::cout << "CASES " << passed_ << ' ' << failed_ << ' ' << skipped_ << '\n';
    }

private:
    xq::test::OwnCache cache_;
    int passed_ = 0;
    int failed_ = 0;
    int skipped_ = 0;
};

}  // namespace

CATCH_REGISTER_LISTENER(CaseCounter)
