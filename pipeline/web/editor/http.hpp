// HTTP on the loopback address, as plain values.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

namespace xq::serve {

inline constexpr const char* loopback = "127.0.0.1";

enum class Status { ok = 200, bad_request = 400, forbidden = 403, not_found = 404, conflict = 409, failed = 500 };

struct Request {
    std::string method;
    std::string path;
    std::map<std::string, std::string> query;
    std::string body;
    // Headers, each empty if absent.
    std::string host;
    std::string origin;
    std::string content_type;
    std::string fetch_site;
    std::string fetch_destination;
};

struct Response {
    Status status = Status::ok;
    std::string content_type;
    std::string body;
};

class HttpServer {
public:
    /// Port 0 takes any free one. Throws CannotRun.
    explicit HttpServer(int port);
    ~HttpServer();

    [[nodiscard]] int port() const { return port_; }

    /// Calls `answer` on several threads, until `stop`.
    void run(const std::function<Response(const Request&)>& answer);
    void stop();

private:
    struct Library;

    std::unique_ptr<Library> library_;
    int port_;
};

}  // namespace xq::serve
