// Single HTTP requests. What to repeat, and what to call an error, is for the caller to decide.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <absl/time/time.h>

#include "server/outbound/sigv4.h"

namespace wapgate::outbound {

struct Request {
  std::string method = "GET";
  std::string url;
  std::vector<std::string> headers;
  std::string body;
  std::optional<Signing> signing;
  // The answer is taken as it comes, whatever its Content-Encoding says.
  bool raw = false;
  bool skips_proxy = false;  // that the environment names
};

struct Response {
  long status = 0;
  std::string body;
  absl::Duration retry_after;  // zero without that header

  bool ok() const { return status / 100 == 2; }
};

struct Exchange {
  enum class End { kComplete, kCancelled, kTooLarge, kUntrusted, kBroken };

  End end = End::kComplete;
  std::string cause;  // the end in words, which hold no part of the request
  Response response;  // as much of it as arrived
};

// Keeps its connection between requests, and follows no redirect. Not thread-safe.
class HttpClient {
 public:
  // Without a `ca_file`, it trusts the system's authorities.
  HttpClient(std::string ca_file, size_t max_response_bytes);

  // Asks `cancelled` at least once a second.
  Exchange Send(const Request& request, absl::Duration timeout,
                const std::function<bool()>& cancelled);

 private:
  const std::string ca_file_;
  const size_t max_response_bytes_;
  std::unique_ptr<void, void (*)(void*)> handle_;
};

}  // namespace wapgate::outbound
