// Where the console listens, and who can therefore reach it.
#pragma once

#include <string>

#include "common/status.h"

namespace wapgate::console {

struct Exposure {
  std::string listen = "127.0.0.1:8470";
  std::string certificate;  // Paths of PEM files. Both are empty without TLS.
  std::string key;
  std::string url;  // Where browsers reach it through a proxy. May be empty.
  bool allow_http = false;
  bool allow_anonymous = false;

  bool has_tls() const { return !certificate.empty(); }
  // Whether the browser's own connection is encrypted: by the console, or by its proxy.
  bool is_https() const { return has_tls() || url.starts_with("https://"); }
  // The HOST[:PORT] of `url`. Empty without one.
  std::string public_host() const;
  bool is_local() const;
};

// `exposure` with its `url` spelt as a browser spells an origin. INVALID_ARGUMENT if that is no
// URL of a site, or if tokens would cross a network in clear without the operator's word.
absl::StatusOr<Exposure> Checked(Exposure exposure);

}  // namespace wapgate::console
