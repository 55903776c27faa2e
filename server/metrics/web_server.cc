#include "server/metrics/web_server.h"

#include <malloc.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <string_view>
#include <utility>
#include <vector>

#include <absl/cleanup/cleanup.h>
#include <absl/strings/match.h>
#include <absl/strings/str_split.h>
#include <absl/time/clock.h>

#include "common/http_listener.h"

namespace wapgate::metrics {
namespace {

constexpr size_t kLongestHeadBytes = 16 << 10;
constexpr absl::Duration kHeadTimeout = absl::Seconds(5);
constexpr absl::Duration kSendTimeout = absl::Seconds(30);

// The lines of a request up to its body. One empty line if they are too long, or too slow to come.
std::vector<std::string> ReadHead(int socket) {
  const absl::Time deadline = absl::Now() + kHeadTimeout;
  std::string head(kLongestHeadBytes, '\0');
  for (size_t size = 0; size < head.size();) {
    pollfd waiting{socket, POLLIN, 0};
    const int left = static_cast<int>(absl::ToInt64Milliseconds(deadline - absl::Now()));
    if (left <= 0 || poll(&waiting, 1, left) <= 0) break;
    const ssize_t got = recv(socket, &head[size], head.size() - size, 0);
    if (got <= 0) break;
    const size_t end = head.find("\r\n\r\n", size < 3 ? 0 : size - 3);
    if (end != std::string::npos) return absl::StrSplit(head.substr(0, end), "\r\n");
    size += static_cast<size_t>(got);
  }
  return {""};
}

bool Gzip(std::string& text) {
  std::string packed;
  const auto add = [&](const char* bytes, size_t size) {
    packed.append(bytes, size);
    return true;
  };
  if (!httplib::detail::gzip_compressor().compress(text.data(), text.size(), true, add))
    return false;
  text = std::move(packed);
  return true;
}

// It reads each request itself. The library's reader takes headers of any size, so anyone who can
// reach the port could use up the gate's memory.
class BoundedServer : public httplib::Server {
 public:
  explicit BoundedServer(std::function<Answer(const Question&)> answer)
      : answer_(std::move(answer)) {}

 private:
  bool process_and_close_socket(int socket) override {
    const absl::Cleanup closing = [socket] { close(socket); };
    if (svr_sock_ == INVALID_SOCKET) return false;  // It has been stopped.
    // The threads take turns, and the allocator keeps what each has freed for that thread. They
    // would all come to hold as much as a scrape needs.
    bool scraped = false;
    const absl::Cleanup trim = [&] {
      if (scraped) malloc_trim(0);
    };
    const std::string reply = Reply(socket, scraped);
    const timeval timeout = absl::ToTimeval(kSendTimeout);
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    return send(socket, reply.data(), reply.size(), MSG_NOSIGNAL) == std::ssize(reply);
  }

  std::string Reply(int socket, bool& scraped) const {
    const std::vector<std::string> head = ReadHead(socket);
    const std::vector<std::string> words = absl::StrSplit(head[0], ' ');
    Answer answer{400, "send a GET request, whose headers are within 16 KB\n"};
    if (words.size() == 3 && (words[0] == "GET" || words[0] == "HEAD")) {
      const std::string path = words[1].substr(0, words[1].find('?'));
      answer = answer_({path, EndOfSocket(socket, getpeername), EndOfSocket(socket, getsockname)});
      scraped = path == "/metrics";
    }
    const auto takes_gzip = [](const std::string& line) {
      return absl::StartsWithIgnoreCase(line, "Accept-Encoding:") &&
             absl::StrContains(line, "gzip");
    };
    const bool packed = std::ranges::any_of(head, takes_gzip) && Gzip(answer.text);
    return fmt::format(
        "HTTP/1.1 {} \r\nContent-Type: text/plain; charset=utf-8\r\nContent-Length: {}\r\n{}"
        "Connection: close\r\n\r\n{}",
        answer.status, answer.text.size(), packed ? "Content-Encoding: gzip\r\n" : "",
        words[0] == "HEAD" ? std::string_view() : std::string_view(answer.text));
  }

  const std::function<Answer(const Question&)> answer_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<WebServer>> WebServer::Start(
    const std::string& address, std::function<Answer(const Question&)> answer) {
  auto server = std::make_unique<BoundedServer>(std::move(answer));
  server->new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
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
