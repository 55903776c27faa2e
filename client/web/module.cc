// The console's web server. The rest of the console does not know cpp-httplib.
#include <unistd.h>

#include <csignal>
#include <future>
#include <memory>

#include <absl/cleanup/cleanup.h>
#include <fmt/core.h>
#include <httplib.h>
#include <openssl/err.h>

#include "client/console/web_server.h"
#include "client/web/exchange.h"
#include "client/web/fetch.h"
#include "common/http_listener.h"

namespace wapgate::console {
namespace {

constexpr size_t kThreads = 32;

using TlsContext = std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)>;

// Null without TLS.
absl::StatusOr<TlsContext> ReadTlsContext(const Exposure& exposure) {
  if (!exposure.has_tls()) return TlsContext(nullptr, SSL_CTX_free);
  TlsContext context(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
  if (!context) return absl::InternalError("OpenSSL could not start");
  SSL_CTX_set_min_proto_version(context.get(), TLS1_2_VERSION);
  SSL_CTX_set_default_passwd_cb(context.get(), [](char*, int, int, void*) { return -1; });
  if (SSL_CTX_use_certificate_chain_file(context.get(), exposure.certificate.c_str()) != 1)
    return absl::InvalidArgumentError("--https-cert names no readable PEM certificate");
  if (SSL_CTX_use_PrivateKey_file(context.get(), exposure.key.c_str(), SSL_FILETYPE_PEM) != 1 ||
      SSL_CTX_check_private_key(context.get()) != 1) {
    return absl::InvalidArgumentError(
        "--https-key names no readable, unencrypted PEM key of that certificate");
  }
  return context;
}

// The library only accepts the connections. Its own reader takes headers of any size, and
// percent-decodes their values, which would change the link that a sign-in keeps in its cookie.
class ConsoleServer : public httplib::Server {
 public:
  ConsoleServer(SSL_CTX* tls, const console::Handlers& handlers) : tls_(tls), handlers_(handlers) {}

 private:
  bool process_and_close_socket(int socket) override {
    const absl::Cleanup closing = [socket] {
      close(socket);
      ERR_clear_error();  // Ending TLS may have left one.
    };
    if (svr_sock_ == INVALID_SOCKET) return false;  // It has been stopped.
    Browser browser(socket, tls_);
    Exchange(browser, handlers_);
    return true;
  }

  SSL_CTX* const tls_;
  const console::Handlers& handlers_;
};

absl::Status ServeUntil(const sigset_t& signals, const Exposure& exposure,
                        const Handlers& handlers) {
  ASSIGN_OR_RETURN(const TlsContext tls, ReadTlsContext(exposure));
  const auto server = std::make_unique<ConsoleServer>(tls.get(), handlers);
  server->new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
  server->set_tcp_nodelay(true);
  ASSIGN_OR_RETURN(const int port, ListenForHttp(*server, exposure.listen, "--listen"));
  const std::string address =
      fmt::format("{}:{}", exposure.listen.substr(0, exposure.listen.rfind(':')), port);
  RETURN_IF_ERROR(
      handlers.listening(fmt::format("{}://{}", exposure.has_tls() ? "https" : "http", address)));

  std::future<bool> serving = std::async(std::launch::async, [&] {
    const bool stopped = server->listen_after_bind();
    if (!stopped) kill(getpid(), SIGTERM);
    return stopped;
  });
  // The library ignores a stop that comes before its loop has begun.
  while (!server->is_running() &&
         serving.wait_for(std::chrono::milliseconds(1)) == std::future_status::timeout) {
  }
  int received = 0;
  sigwait(&signals, &received);
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  server->stop();
  return serving.get() ? absl::OkStatus()
                       : absl::InternalError("the console can accept no more connections");
}

}  // namespace

extern "C" const WebModule wapgate_web_module = {ServeUntil, FetchWithCurl};

}  // namespace wapgate::console
