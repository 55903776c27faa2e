#include "server/outbound/url.h"

#include <memory>

#include <absl/cleanup/cleanup.h>
#include <curl/curl.h>

namespace wapgate::outbound {

std::optional<Url> Url::Parse(const std::string& text) {
  const std::unique_ptr<CURLU, void (*)(CURLU*)> url(curl_url(), curl_url_cleanup);
  if (curl_url_set(url.get(), CURLUPART_URL, text.c_str(), 0) != CURLUE_OK) return std::nullopt;
  const auto part = [&](CURLUPart which) {
    char* value = nullptr;
    const absl::Cleanup release = [&] { curl_free(value); };
    return curl_url_get(url.get(), which, &value, 0) == CURLUE_OK ? std::string(value) : "";
  };
  const std::string scheme = part(CURLUPART_SCHEME);
  if (scheme != "http" && scheme != "https") return std::nullopt;
  return Url{.is_https = scheme == "https",
             .host = part(CURLUPART_HOST),
             .has_credentials = !(part(CURLUPART_USER) + part(CURLUPART_PASSWORD)).empty(),
             .has_query = !part(CURLUPART_QUERY).empty()};
}

}  // namespace wapgate::outbound
