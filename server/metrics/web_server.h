// The plain HTTP server for /metrics and the probes. It is on cpp-httplib, because Debian builds
// prometheus-cpp's own web server without IPv6.
#pragma once

#include <functional>
#include <future>
#include <memory>
#include <string>

#include "common/local_user.h"

namespace httplib {
class Server;
}

namespace wapgate::metrics {

struct Question {
  std::string path;
  Endpoint peer;
  Endpoint own;
};

struct Answer {
  int status = 200;
  std::string text;
};

class WebServer {
 public:
  static constexpr int kThreads = 12;

  // `answer` is called on any of the threads, until the server is destroyed.
  static absl::StatusOr<std::unique_ptr<WebServer>> Start(
      const std::string& address, std::function<Answer(const Question&)> answer);
  ~WebServer();

  int port() const { return port_; }

 private:
  WebServer(std::unique_ptr<httplib::Server> server, int port);

  std::unique_ptr<httplib::Server> server_;
  int port_;
  std::future<bool> serving_;
};

}  // namespace wapgate::metrics
