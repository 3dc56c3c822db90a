// A step of xqpack's own build. It assembles the shipped engine, so that no project has to until it changes a file.
#include <cstdio>

#include "pipeline/project/install/template.hpp"
#include "pipeline/project/run.hpp"

int main() {
    using namespace xq;
    try {
        std::filesystem::remove_all(shipped_objects());
        Cache none;
        const auto run = run_stages(template_project(), {}, none);
        assemble_ahead(run.files.engine, run.generated, shipped_objects());
    } catch (const std::exception& failure) {
        // Without the objects, a first build only takes longer.
        std::fprintf(stderr, "note: the engine was not assembled ahead: %s\n", failure.what());
    }
}
