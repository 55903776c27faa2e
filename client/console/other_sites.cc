#include "client/console/other_sites.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include "common/address.h"

namespace wapgate::console {
namespace {

// Another site can make its own name resolve to the console's address. With TLS, the browser then
// refuses the certificate.
bool IsOwnHost(const std::string& host, const Exposure& exposure) {
  return !host.empty() &&
         (exposure.has_tls() || IsLoopback(host) || host == exposure.public_host());
}

}  // namespace

bool ComesFromElsewhere(const Request& request) {
  // "same-site" is elsewhere too: that is any other port of this host.
  const std::string site = request.Header("sec-fetch-site");
  return !site.empty() && site != "same-origin" && site != "none";
}

absl::Status RefuseOtherSites(const Request& request, const Exposure& exposure) {
  const std::string host = absl::AsciiStrToLower(request.Header("host"));
  if (!IsOwnHost(host, exposure)) {
    return absl::PermissionDeniedError(fmt::format(
        "the console does not answer to the name \"{}\". If that is its address, its operator "
        "must give it as --url",
        host));
  }
  const std::string origin = request.Header("origin");
  const bool foreign_origin = !origin.empty() && origin != exposure.url &&
                              origin != (exposure.has_tls() ? "https://" : "http://") + host;
  if (request.post) {
    // Every browser says where a form comes from, in at least one of the two headers.
    const bool told = !origin.empty() || request.Header("sec-fetch-site") == "same-origin";
    if (told && !foreign_origin && !ComesFromElsewhere(request)) return absl::OkStatus();
    return absl::PermissionDeniedError(
        "that form did not come from a page of the console, so nothing was done. Behind a proxy, "
        "the console must be given its address as --url");
  }
  const bool is_link = request.Header("sec-fetch-mode") == "navigate" &&
                       request.Header("sec-fetch-dest") == "document";
  if (!foreign_origin && (is_link || !ComesFromElsewhere(request))) return absl::OkStatus();
  return absl::PermissionDeniedError("another site may link to the console, but not load it");
}

void Protect(Response& response) {
  response.headers.insert({
      {"Cache-Control", "no-store"},
      {"Content-Security-Policy", "frame-ancestors 'none'"},  // The rest is in each page.
      {"Cross-Origin-Opener-Policy", "same-origin"},
      {"Cross-Origin-Resource-Policy", "same-origin"},
      {"Referrer-Policy", "same-origin"},  // With no-referrer, a form's Origin would be "null".
      {"X-Content-Type-Options", "nosniff"},
      {"X-Frame-Options", "DENY"},
  });
}

}  // namespace wapgate::console
