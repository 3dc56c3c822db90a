#include "pipeline/web/editor/serve.hpp"

#include <atomic>
#include <chrono>
#include <csignal>
#include <thread>

#include "pipeline/web/editor/routes.hpp"

namespace xq::serve {
namespace {

constexpr std::chrono::milliseconds watch_interval{150};

std::atomic<bool> interrupted = false;

}  // namespace

void serve_until_interrupted(Workspace& workspace, HttpServer& server) {
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int) { interrupted = true; });
    }
    const std::jthread watcher([&](const std::stop_token& ended) {
        while (!ended.stop_requested()) {
            std::this_thread::sleep_for(watch_interval);
            if (interrupted) {
                server.stop();
            } else {
                workspace.refresh();
            }
        }
    });
    server.run([&](const Request& request) { return answer(workspace, request, server.port()); });
}

}  // namespace xq::serve
