#include "server/metrics/web_server.h"

#include <malloc.h>

#include <chrono>
#include <utility>

#include "common/http_listener.h"

namespace wapgate::metrics {
namespace {

// The library would cut an answer to a range, and prefers Brotli, at its slowest setting, to gzip.
// It has no switch for either, and goes by the request, which it owns as a mutable object.
void AskForWholeAnswer(const httplib::Request& request) {
  auto& asked = const_cast<httplib::Request&>(request);
  const bool gzip = asked.get_header_value("Accept-Encoding").find("gzip") != std::string::npos;
  asked.ranges.clear();
  asked.headers.erase("Accept-Encoding");
  if (gzip) asked.headers.emplace("Accept-Encoding", "gzip");
}

}  // namespace

absl::StatusOr<std::unique_ptr<WebServer>> WebServer::Start(
    const std::string& address, std::function<Answer(const Question&)> answer) {
  auto server = std::make_unique<httplib::Server>();
  server->new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
  // A connection holds a thread.
  server->set_keep_alive_max_count(1);
  server->set_keep_alive_timeout(2);
  server->set_tcp_nodelay(true);
  // Before the routing, so that no request's body is read.
  server->set_pre_routing_handler(
      [answer = std::move(answer)](const httplib::Request& request, httplib::Response& response) {
        AskForWholeAnswer(request);
        const Answer given = answer({request.path,
                                     {request.remote_addr, request.remote_port},
                                     {request.local_addr, request.local_port}});
        response.status = given.status;
        response.set_content(given.text, "text/plain; charset=utf-8");
        return httplib::Server::HandlerResponse::Handled;
      });
  // The threads take turns, and the allocator keeps what each has freed for that thread. They
  // would all come to hold as much as a scrape needs.
  server->set_logger([](const httplib::Request& request, const httplib::Response&) {
    if (request.path == "/metrics") malloc_trim(0);
  });
  ASSIGN_OR_RETURN(const int port, ListenForHttp(*server, address, "--metrics-listen"));
  return std::unique_ptr<WebServer>(new WebServer(std::move(server), port));
}

WebServer::WebServer(std::unique_ptr<httplib::Server> server, int port)
    : server_(std::move(server)),
      port_(port),
      serving_(std::async(std::launch::async, [this] { return server_->listen_after_bind(); })) {}

WebServer::~WebServer() {
  // The library ignores a stop that comes before its loop has begun.
  while (!server_->is_running() &&
         serving_.wait_for(std::chrono::milliseconds(1)) == std::future_status::timeout) {
  }
  server_->stop();
  serving_.wait();
}

}  // namespace wapgate::metrics
