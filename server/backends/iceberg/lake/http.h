// HTTP requests to a lake. The only code that knows libcurl.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/error.h"

namespace wapgate::iceberg {

struct Url {
  // Nothing unless it is http or https, and has no user, password or query.
  static std::optional<Url> Parse(const std::string& text);

  bool is_https = false;
  std::string host;
};

// For one segment of a path, or one value of a form.
std::string PercentEncode(const std::string& text);

struct Request {
  std::string method = "GET";
  std::string url;
  std::vector<std::string> headers;
  std::string body;
};

struct Response {
  long status = 0;
  std::string body;

  bool ok() const { return status / 100 == 2; }
};

// Keeps its connection between requests, and follows no redirect. Not thread-safe.
class Http {
 public:
  // `peer` is what messages call the other side.
  Http(std::string peer, std::string ca_file, std::function<bool()> cancelled);

  // The request must be safe to repeat. It is, for a while, after a broken connection and after the
  // statuses 429 and 502 to 504. Then those are LAKE_UNAVAILABLE.
  absl::StatusOr<Response> Send(const Request& request);

  // One quick try, also if the call is cancelled.
  absl::Status SendLast(const Request& request);

  // LAKE_UNAVAILABLE for a status of 500 or more, and otherwise LAKE_REFUSED.
  absl::Status ErrorOf(const Response& response, const std::string& explanation) const;
  absl::Status Unreadable() const;

 private:
  absl::StatusOr<Response> SendOnce(const Request& request, const std::function<bool()>& cancelled,
                                    long timeout_seconds);

  const std::string peer_;
  const std::string ca_file_;
  const std::function<bool()> cancelled_;
  std::unique_ptr<void, void (*)(void*)> handle_;
};

}  // namespace wapgate::iceberg
