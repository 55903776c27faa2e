#include "server/backends/iceberg/lake/http.h"

#include <absl/time/clock.h>

namespace wapgate::iceberg {
namespace {

constexpr int kTries = 5;
constexpr absl::Duration kFirstPause = absl::Milliseconds(50);
constexpr absl::Duration kLongestPause = absl::Seconds(60);
constexpr absl::Duration kRequestTimeout = absl::Seconds(120);
constexpr absl::Duration kLastRequestTimeout = absl::Seconds(2);
constexpr size_t kMaxResponseBytes = size_t{256} << 20;

absl::Status CallCancelled() { return Error(v1::ERROR_REASON_CANCELLED, "the call was cancelled"); }

bool IsPassing(const absl::StatusOr<Response>& response) {
  if (!response.ok()) return absl::IsUnavailable(response.status());
  return response->status == 429 || (response->status >= 502 && response->status <= 504);
}

}  // namespace

Http::Http(std::string peer, std::string ca_file, std::function<bool()> cancelled)
    : peer_(std::move(peer)),
      cancelled_(std::move(cancelled)),
      client_(std::move(ca_file), kMaxResponseBytes) {}

absl::StatusOr<Response> Http::SendOnce(const Request& request,
                                        const std::function<bool()>& cancelled,
                                        absl::Duration timeout) {
  if (cancelled()) return CallCancelled();
  outbound::Exchange exchange = client_.Send(request, timeout, cancelled);
  using End = outbound::Exchange::End;
  if (exchange.end == End::kComplete) return std::move(exchange.response);
  if (exchange.end == End::kCancelled) return CallCancelled();
  if (exchange.end == End::kTooLarge)
    return Error(v1::ERROR_REASON_LAKE_REFUSED, "an answer of {} is over {} MB", peer_,
                 kMaxResponseBytes >> 20);
  if (exchange.end == End::kUntrusted) {
    return Error(v1::ERROR_REASON_LAKE_REFUSED,
                 "the certificate of {} is not trusted ({}); check its ca_file", peer_,
                 exchange.cause);
  }
  return Error(v1::ERROR_REASON_LAKE_UNAVAILABLE, "{} is out of reach ({}); repeat the call", peer_,
               exchange.cause);
}

absl::StatusOr<Response> Http::Send(const Request& request) {
  absl::Duration pause = kFirstPause;
  for (int tries = 1;; ++tries, pause *= 2) {
    absl::StatusOr<Response> response = SendOnce(request, cancelled_, kRequestTimeout);
    if (!IsPassing(response)) return response;
    const absl::Duration retry_after = response.ok() ? response->retry_after : absl::ZeroDuration();
    if (tries == kTries || retry_after > kLongestPause) {
      RETURN_IF_ERROR(response.status());
      return Error(v1::ERROR_REASON_LAKE_UNAVAILABLE, "{} answers with HTTP {}; repeat the call",
                   peer_, response->status);
    }
    const absl::Time until = absl::Now() + std::max(pause, retry_after);
    while (absl::Now() < until && !cancelled_()) absl::SleepFor(kFirstPause);
  }
}

absl::Status Http::SendLast(const Request& request) {
  return SendOnce(
             request, [] { return false; }, kLastRequestTimeout)
      .status();
}

absl::Status Http::ErrorOf(const Response& response, const std::string& explanation) const {
  const bool denied = response.status == 401 || response.status == 403;
  return Error(
      response.status >= 500 ? v1::ERROR_REASON_LAKE_UNAVAILABLE : v1::ERROR_REASON_LAKE_REFUSED,
      "{} answers with HTTP {}{}{}{}", peer_, response.status, explanation.empty() ? "" : ": ",
      explanation,
      denied ? "; check the gate's credentials in --lakes-file, and their rights" : "");
}

absl::Status Http::Unreadable() const {
  return Error(v1::ERROR_REASON_LAKE_REFUSED,
               "{} gives an answer that its protocol does not allow; check its url", peer_);
}

}  // namespace wapgate::iceberg
