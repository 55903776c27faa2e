#include "server/backends/iceberg/lake/http.h"

#include <absl/cleanup/cleanup.h>
#include <absl/time/clock.h>
#include <curl/curl.h>

namespace wapgate::iceberg {
namespace {

constexpr int kTries = 5;
constexpr absl::Duration kFirstPause = absl::Milliseconds(50);
constexpr absl::Duration kLongestPause = absl::Seconds(60);
constexpr long kConnectSeconds = 10;
constexpr long kRequestSeconds = 120;
constexpr long kLastRequestSeconds = 2;
constexpr size_t kMaxResponseBytes = size_t{256} << 20;

size_t AppendToBody(const char* data, size_t /*one*/, size_t size, void* body) {
  std::string& text = *static_cast<std::string*>(body);
  return text.size() > kMaxResponseBytes ? 0 : (text.append(data, size), size);
}

int AskIfCancelled(void* cancelled, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
  return (*static_cast<const std::function<bool()>*>(cancelled))() ? 1 : 0;
}

absl::Status CallCancelled() { return Error(v1::ERROR_REASON_CANCELLED, "the call was cancelled"); }

bool IsPassing(const absl::StatusOr<Response>& response) {
  if (!response.ok()) return absl::IsUnavailable(response.status());
  return response->status == 429 || (response->status >= 502 && response->status <= 504);
}

CURL* NewHandle() {
  [[maybe_unused]] static const CURLcode kStarted = curl_global_init(CURL_GLOBAL_DEFAULT);
  return curl_easy_init();
}

}  // namespace

std::optional<Url> Url::Parse(const std::string& text) {
  const std::unique_ptr<CURLU, void (*)(CURLU*)> url(curl_url(), curl_url_cleanup);
  if (curl_url_set(url.get(), CURLUPART_URL, text.c_str(), 0) != CURLUE_OK) return std::nullopt;
  const auto part = [&](CURLUPart which) {
    char* value = nullptr;
    const absl::Cleanup release = [&] { curl_free(value); };
    return curl_url_get(url.get(), which, &value, 0) == CURLUE_OK ? std::string(value) : "";
  };
  const std::string scheme = part(CURLUPART_SCHEME);
  if ((scheme != "http" && scheme != "https") ||
      !(part(CURLUPART_USER) + part(CURLUPART_PASSWORD) + part(CURLUPART_QUERY)).empty()) {
    return std::nullopt;
  }
  return Url{scheme == "https", part(CURLUPART_HOST)};
}

std::string PercentEncode(const std::string& text) {
  const std::unique_ptr<char, void (*)(void*)> encoded(
      curl_easy_escape(nullptr, text.c_str(), static_cast<int>(text.size())), curl_free);
  return encoded.get();
}

Http::Http(std::string peer, std::string ca_file, std::function<bool()> cancelled)
    : peer_(std::move(peer)),
      ca_file_(std::move(ca_file)),
      cancelled_(std::move(cancelled)),
      handle_(NewHandle(), curl_easy_cleanup) {}

absl::StatusOr<Response> Http::SendOnce(const Request& request,
                                        const std::function<bool()>& cancelled,
                                        long timeout_seconds) {
  if (cancelled()) return CallCancelled();
  curl_slist* headers = curl_slist_append(nullptr, "Expect:");
  const absl::Cleanup release = [&] { curl_slist_free_all(headers); };
  for (const std::string& header : request.headers)
    headers = curl_slist_append(headers, header.c_str());

  Response response;
  CURL* curl = handle_.get();
  curl_easy_reset(curl);
  curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
  curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method.c_str());
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "wapgate/" WAPGATE_VERSION);
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
  if (request.method == "POST") {
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body.c_str());
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE,
                     static_cast<curl_off_t>(request.body.size()));
  }
  if (!ca_file_.empty()) {
    curl_easy_setopt(curl, CURLOPT_CAINFO, ca_file_.c_str());
    curl_easy_setopt(curl, CURLOPT_CAPATH, nullptr);
  }
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, kConnectSeconds);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, timeout_seconds);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, AppendToBody);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &response.body);
  curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
  curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, AskIfCancelled);
  curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &cancelled);

  const CURLcode code = curl_easy_perform(curl);
  if (code == CURLE_ABORTED_BY_CALLBACK) return CallCancelled();
  if (code == CURLE_WRITE_ERROR)
    return Error(v1::ERROR_REASON_LAKE_REFUSED, "an answer of {} is over {} MB", peer_,
                 kMaxResponseBytes >> 20);
  if (code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CACERT_BADFILE) {
    return Error(v1::ERROR_REASON_LAKE_REFUSED,
                 "the certificate of {} is not trusted ({}); check its ca_file", peer_,
                 curl_easy_strerror(code));
  }
  if (code != CURLE_OK) {
    return Error(v1::ERROR_REASON_LAKE_UNAVAILABLE, "{} is out of reach ({}); repeat the call",
                 peer_, curl_easy_strerror(code));
  }
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &response.status);
  return response;
}

absl::StatusOr<Response> Http::Send(const Request& request) {
  absl::Duration pause = kFirstPause;
  for (int tries = 1;; ++tries, pause *= 2) {
    absl::StatusOr<Response> response = SendOnce(request, cancelled_, kRequestSeconds);
    if (!IsPassing(response)) return response;
    curl_off_t retry_after = 0;
    if (response.ok()) curl_easy_getinfo(handle_.get(), CURLINFO_RETRY_AFTER, &retry_after);
    if (tries == kTries || absl::Seconds(retry_after) > kLongestPause) {
      RETURN_IF_ERROR(response.status());
      return Error(v1::ERROR_REASON_LAKE_UNAVAILABLE, "{} answers with HTTP {}; repeat the call",
                   peer_, response->status);
    }
    const absl::Time until = absl::Now() + std::max(pause, absl::Seconds(retry_after));
    while (absl::Now() < until && !cancelled_()) absl::SleepFor(kFirstPause);
  }
}

absl::Status Http::SendLast(const Request& request) {
  return SendOnce(
             request, [] { return false; }, kLastRequestSeconds)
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
