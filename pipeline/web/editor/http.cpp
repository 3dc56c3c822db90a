#include "pipeline/web/editor/http.hpp"

#include <httplib.h>

#include "pipeline/base/findings.hpp"

namespace xq::serve {
namespace {

constexpr std::size_t max_body_bytes = std::size_t{1} << 20;
// A browser keeps up to six connections open, and each holds a thread.
constexpr std::size_t http_threads = 16;

Request plain_request(const httplib::Request& request) {
    return {request.method,
            request.path,
            {request.params.begin(), request.params.end()},
            request.body,
            request.get_header_value("Host"),
            request.get_header_value("Origin"),
            request.get_header_value("Content-Type"),
            request.get_header_value("Sec-Fetch-Site"),
            request.get_header_value("Sec-Fetch-Dest")};
}

// A body that comes from a provider is not compressed. For the player's page, Brotli would take many seconds.
void send_plain(Response answer, httplib::Response& response) {
    response.status = static_cast<int>(answer.status);
    const auto body = std::make_shared<std::string>(std::move(answer.body));
    response.set_content_provider(body->size(), answer.content_type,
                                  [body](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                                      return offset <= body->size() && length <= body->size() - offset &&
                                             sink.write(body->data() + offset, length);
                                  });
}

}  // namespace

struct HttpServer::Library {
    httplib::Server server;
};

HttpServer::HttpServer(int port) : library_(std::make_unique<Library>()), port_(port) {
    auto& server = library_->server;
    server.new_task_queue = [] { return new httplib::ThreadPool(http_threads); };
    // The library's default would let a second server share the port, and take half of the requests.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    server.set_tcp_nodelay(true);
    server.set_keep_alive_max_count(1000);
    server.set_keep_alive_timeout(1);
    server.set_payload_max_length(max_body_bytes);
    server.set_default_headers({{"Cache-Control", "no-store"},
                                {"X-Content-Type-Options", "nosniff"},
                                {"Content-Security-Policy", "frame-ancestors 'self'"},
                                {"Cross-Origin-Resource-Policy", "same-origin"}});
    if (port == 0) {
        port_ = server.bind_to_any_port(loopback);
    } else if (!server.bind_to_port(loopback, port)) {
        port_ = -1;
    }
    if (port_ < 0) {
        throw CannotRun("port " + std::to_string(port) + " is taken, or you may not use it",
                        "stop what uses it, or choose another with --port N (0 takes any that is free)");
    }
}

HttpServer::~HttpServer() = default;

void HttpServer::run(const std::function<Response(const Request&)>& answer) {
    const auto handle = [&](const httplib::Request& request, httplib::Response& response) {
        send_plain(answer(plain_request(request)), response);
    };
    library_->server.Get(".*", handle).Post(".*", handle).listen_after_bind();
}

void HttpServer::stop() {
    library_->server.stop();
}

}  // namespace xq::serve
