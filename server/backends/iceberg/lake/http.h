// HTTP requests to a lake.
#pragma once

#include <functional>
#include <string>

#include "common/error.h"
#include "server/outbound/http_client.h"
#include "server/outbound/url.h"

namespace wapgate::iceberg {

using outbound::Request;
using outbound::Response;
using outbound::Url;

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

  const std::function<bool()>& cancelled() const { return cancelled_; }

 private:
  absl::StatusOr<Response> SendOnce(const Request& request, const std::function<bool()>& cancelled,
                                    absl::Duration timeout);

  const std::string peer_;
  const std::function<bool()> cancelled_;
  outbound::HttpClient client_;
};

}  // namespace wapgate::iceberg
