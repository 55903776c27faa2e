// The console's web server. The rest of the console does not know cpp-httplib.
#include <csignal>
#include <future>
#include <memory>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <fmt/core.h>
#include <httplib.h>

#include "client/console/web_server.h"
#include "client/web/fetch.h"
#include "common/http_listener.h"

namespace wapgate::console {
namespace {

constexpr size_t kThreads = 32;
constexpr size_t kMostFormBytes = 64 << 10;
constexpr time_t kWriteSeconds = 60;

using Handled = httplib::Server::HandlerResponse;

Request FromLibrary(const httplib::Request& from, const std::string& form) {
  Request request{.post = from.method == "POST",
                  .path = from.path,
                  .peer = {from.remote_addr, from.remote_port},
                  .own = {from.local_addr, from.local_port}};
  request.query.insert(from.params.begin(), from.params.end());
  httplib::Params fields;
  httplib::detail::parse_query_text(form, fields);
  request.form.insert(fields.begin(), fields.end());
  for (const auto& [name, value] : from.headers) {
    std::string& all = request.headers[absl::AsciiStrToLower(name)];
    all += (all.empty() ? "" : "; ") + value;
  }
  return request;
}

void ToLibrary(Response response, const httplib::Request& request, httplib::Response& to) {
  // The library would cut an answer to a range, and compress it with Brotli's slowest setting.
  // It has no switch for either, and goes by the request, which it owns as a mutable object.
  auto& asked = const_cast<httplib::Request&>(request);
  asked.ranges.clear();
  asked.headers.erase("Accept-Encoding");

  to.status = response.status;
  for (const auto& [name, value] : response.headers) to.set_header(name, value);
  for (const std::string& cookie : response.cookies) to.set_header("Set-Cookie", cookie);
  if (!response.rest) return to.set_content(response.body, response.content_type);
  const std::string type = response.content_type;
  to.set_chunked_content_provider(
      type, [response = std::move(response)](size_t, httplib::DataSink& out) {
        const Sink sink = [&](std::string_view bytes) {
          return bytes.empty() || out.write(bytes.data(), bytes.size());  // Empty would end it.
        };
        if (!sink(response.body) || !response.rest(sink)) return false;
        out.done();
        return true;
      });
}

// A browser sends a form whole and as it is, so no other body is worth reading.
bool IsPlainForm(const httplib::Request& request) {
  size_t length = 0;
  return absl::SimpleAtoi(request.get_header_value("Content-Length"), &length) &&
         length <= kMostFormBytes && !request.has_header("Transfer-Encoding") &&
         !request.has_header("Content-Encoding") && !request.is_multipart_form_data();
}

void Route(httplib::Server& server, const Handlers& handlers) {
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    if (request.method == "GET" || request.method == "HEAD") {
      ToLibrary(handlers.answer(FromLibrary(request, "")), request, response);
    } else if (request.method != "POST") {
      ToLibrary(handlers.refuse(405, "the console takes only GET and POST"), request, response);
      response.set_header("Allow", "GET, HEAD, POST");
    } else if (!IsPlainForm(request)) {
      ToLibrary(handlers.refuse(400, "that is too long, or not a form"), request, response);
    } else {
      return Handled::Unhandled;
    }
    return Handled::Handled;
  });
  server.Post("/[-a-z]{0,40}", [&](const httplib::Request& request, httplib::Response& response,
                                   const httplib::ContentReader& read) {
    std::string form;
    const bool whole = read([&](const char* bytes, size_t size) {
      form.append(bytes, size);
      return true;
    });
    ToLibrary(whole ? handlers.answer(FromLibrary(request, form))
                    : handlers.refuse(400, "the form did not arrive whole"),
              request, response);
  });
  server.set_exception_handler(
      [&](const httplib::Request& request, httplib::Response& response, std::exception_ptr thrown) {
        try {
          std::rethrow_exception(std::move(thrown));
        } catch (const std::exception& error) {
          ToLibrary(handlers.refuse(500, error.what()), request, response);
        }
      });
}

absl::StatusOr<std::unique_ptr<httplib::Server>> MakeServer(const Exposure& exposure) {
  if (!exposure.has_tls()) return std::make_unique<httplib::Server>();
  const char* fault = "OpenSSL could not start";
  auto server = std::make_unique<httplib::SSLServer>([&](SSL_CTX& context) {
    SSL_CTX_set_min_proto_version(&context, TLS1_2_VERSION);
    SSL_CTX_set_default_passwd_cb(&context, [](char*, int, int, void*) { return -1; });
    fault = "--https-cert names no readable PEM certificate";
    if (SSL_CTX_use_certificate_chain_file(&context, exposure.certificate.c_str()) != 1) {
      return false;
    }
    fault = "--https-key names no readable, unencrypted PEM key of that certificate";
    return SSL_CTX_use_PrivateKey_file(&context, exposure.key.c_str(), SSL_FILETYPE_PEM) == 1 &&
           SSL_CTX_check_private_key(&context) == 1;
  });
  if (!server->is_valid()) return absl::InvalidArgumentError(fault);
  return server;
}

absl::Status ServeUntil(const sigset_t& signals, const Exposure& exposure,
                        const Handlers& handlers) {
  ASSIGN_OR_RETURN(const std::unique_ptr<httplib::Server> server, MakeServer(exposure));
  server->new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
  // A connection holds a thread, and a page needs no second request.
  server->set_keep_alive_max_count(1);
  server->set_keep_alive_timeout(2);
  server->set_write_timeout(kWriteSeconds);
  server->set_tcp_nodelay(true);
  Route(*server, handlers);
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
