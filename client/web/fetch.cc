#include "client/web/fetch.h"

#include <memory>
#include <string>

#include <curl/curl.h>
#include <fmt/core.h>

namespace wapgate::console {
namespace {

constexpr long kFetchSeconds = 8;
constexpr size_t kMostAnswerBytes = 256 << 10;

size_t AppendToAnswer(const char* data, size_t /*one*/, size_t size, void* target) {
  std::string& body = *static_cast<std::string*>(target);
  if (body.size() + size > kMostAnswerBytes) return 0;
  body.append(data, size);
  return size;
}

}  // namespace

absl::StatusOr<Response> FetchWithCurl(const Fetch& fetch) {
  [[maybe_unused]] static const CURLcode kStarted = curl_global_init(CURL_GLOBAL_DEFAULT);
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(
      curl_slist_append(nullptr, "Accept: application/json"), curl_slist_free_all);
  if (!fetch.authorization.empty()) {
    curl_slist_append(headers.get(), ("Authorization: " + fetch.authorization).c_str());
  }
  Response response;
  const std::unique_ptr<CURL, void (*)(CURL*)> handle(curl_easy_init(), curl_easy_cleanup);
  CURL* curl = handle.get();
  curl_easy_setopt(curl, CURLOPT_URL, fetch.url.c_str());
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "wapgate/" WAPGATE_VERSION);
  if (!fetch.form.empty()) curl_easy_setopt(curl, CURLOPT_POSTFIELDS, fetch.form.c_str());
  if (fetch.direct) curl_easy_setopt(curl, CURLOPT_NOPROXY, "*");
  if (!fetch.ca_file.empty()) {
    curl_easy_setopt(curl, CURLOPT_CAINFO, fetch.ca_file.c_str());
    curl_easy_setopt(curl, CURLOPT_CAPATH, nullptr);
  }
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_QUICK_EXIT, 1L);  // Giving up does not wait for a name server.
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, kFetchSeconds);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, AppendToAnswer);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &response.body);

  if (const CURLcode code = curl_easy_perform(curl); code != CURLE_OK) {
    return absl::UnavailableError(fmt::format(
        "the console cannot read {}: {}", fetch.url,
        code == CURLE_WRITE_ERROR ? "the answer is too long" : curl_easy_strerror(code)));
  }
  long status = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  response.status = static_cast<int>(status);
  return response;
}

}  // namespace wapgate::console
