#include "client/console/exposure.h"

#include <absl/strings/ascii.h>
#include <absl/strings/strip.h>

#include "common/address.h"

namespace wapgate::console {

std::string Exposure::public_host() const {
  return url.empty() ? "" : url.substr(url.find("://") + 3);
}

bool Exposure::is_local() const {
  return IsLoopback(listen) && (url.empty() || IsLoopback(public_host()));
}

absl::StatusOr<Exposure> Checked(Exposure exposure) {
  std::string& url = exposure.url;
  if (!url.empty()) {
    absl::AsciiStrToLower(&url);
    const bool https = url.starts_with("https://");
    url = std::string(absl::StripSuffix(absl::StripSuffix(url, "/"), https ? ":443" : ":80"));
    const bool has_scheme = url.starts_with(https ? "https://" : "http://");
    const std::string host = has_scheme ? exposure.public_host() : "";
    if (host.empty() ||
        host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-._:[]") != std::string::npos) {
      return absl::InvalidArgumentError(
          "--url must be https://HOST[:PORT] or http://HOST[:PORT], with no path");
    }
  }
  if (exposure.has_tls() || exposure.allow_http) return exposure;
  if (!IsLoopback(exposure.listen)) {
    return absl::InvalidArgumentError(
        "--listen reaches beyond loopback, which needs TLS (--https-cert, --https-key); or give "
        "--allow-http, if the network or a proxy protects the console");
  }
  if (!exposure.is_local() && !exposure.is_https()) {
    return absl::InvalidArgumentError(
        "--url reaches beyond loopback, which needs https; or give --allow-http, if the network "
        "protects the console");
  }
  return exposure;
}

}  // namespace wapgate::console
