// A step of xqpack's own build. It assembles the shipped engine, so that no project has to until it changes a file.
#include <cstdio>

#include "pipeline/project/install/template.hpp"
#include "pipeline/project/run.hpp"

// The argument is a folder for its cache.
int main(int argc, char** argv) {
    using namespace xq;
    try {
        Cache cache(argc > 1 ? argv[1] : "");
        const auto run = run_stages(template_project(), {}, cache);
        // The build of the cartridge will say what is wrong.
        if (!run.findings.has_errors()) {
            assemble_ahead(run.files.engine, run.generated, shipped_objects());
            cache.drop_unused();
        }
    } catch (const std::exception& failure) {
        // Without the objects, a first build only takes longer.
        std::fprintf(stderr, "note: the engine was not assembled ahead: %s\n", failure.what());
    }
}
