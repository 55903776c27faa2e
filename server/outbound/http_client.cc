#include "server/outbound/http_client.h"

#include <absl/cleanup/cleanup.h>
#include <absl/time/clock.h>
#include <curl/curl.h>

namespace wapgate::outbound {
namespace {

constexpr long kConnectSeconds = 10;

struct Body {
  size_t limit = 0;
  std::string text;
};

size_t AppendToBody(const char* data, size_t /*one*/, size_t size, void* target) {
  Body& body = *static_cast<Body*>(target);
  return body.text.size() > body.limit ? 0 : (body.text.append(data, size), size);
}

int AskIfCancelled(void* cancelled, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
  return (*static_cast<const std::function<bool()>*>(cancelled))() ? 1 : 0;
}

Exchange::End EndOf(CURLcode code) {
  switch (code) {
    case CURLE_OK:
      return Exchange::End::kComplete;
    case CURLE_ABORTED_BY_CALLBACK:
      return Exchange::End::kCancelled;
    case CURLE_WRITE_ERROR:
      return Exchange::End::kTooLarge;
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
      return Exchange::End::kUntrusted;
    default:
      return Exchange::End::kBroken;
  }
}

CURL* NewHandle() {
  [[maybe_unused]] static const CURLcode kStarted = curl_global_init(CURL_GLOBAL_DEFAULT);
  return curl_easy_init();
}

}  // namespace

HttpClient::HttpClient(std::string ca_file, size_t max_response_bytes)
    : ca_file_(std::move(ca_file)),
      max_response_bytes_(max_response_bytes),
      handle_(NewHandle(), curl_easy_cleanup) {}

Exchange HttpClient::Send(const Request& request, absl::Duration timeout,
                          const std::function<bool()>& cancelled) {
  curl_slist* headers = curl_slist_append(nullptr, "Expect:");
  const absl::Cleanup release = [&] { curl_slist_free_all(headers); };
  for (const std::string& header : request.headers)
    headers = curl_slist_append(headers, header.c_str());
  if (request.signing) {
    for (const std::string& header : SignatureHeaders(request, *request.signing, absl::Now()))
      headers = curl_slist_append(headers, header.c_str());
  }

  Body body{.limit = max_response_bytes_};
  CURL* curl = handle_.get();
  curl_easy_reset(curl);
  curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
  curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method.c_str());
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "wapgate/" WAPGATE_VERSION);
  if (!request.raw) curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
  if (request.skips_proxy) curl_easy_setopt(curl, CURLOPT_NOPROXY, "*");
  if (request.method == "POST" || request.method == "PUT") {
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body.c_str());
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE,
                     static_cast<curl_off_t>(request.body.size()));
  }
  if (!ca_file_.empty()) {
    curl_easy_setopt(curl, CURLOPT_CAINFO, ca_file_.c_str());
    curl_easy_setopt(curl, CURLOPT_CAPATH, nullptr);
  }
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_QUICK_EXIT, 1L);  // Giving up does not wait for a name server.
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, kConnectSeconds);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(absl::ToInt64Milliseconds(timeout)));
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, AppendToBody);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &body);
  curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
  curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, AskIfCancelled);
  curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &cancelled);

  const CURLcode code = curl_easy_perform(curl);
  Response response{.body = std::move(body.text)};
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &response.status);
  curl_off_t retry_after = 0;
  curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
  response.retry_after = absl::Seconds(retry_after);
  return {EndOf(code), curl_easy_strerror(code), std::move(response)};
}

}  // namespace wapgate::outbound
