// Addresses on the web.
#pragma once

#include <optional>
#include <string>

namespace wapgate::outbound {

struct Url {
  // Nothing unless it is http or https.
  static std::optional<Url> Parse(const std::string& text);

  bool is_https = false;
  std::string host;
  bool has_credentials = false;  // a user or a password
  bool has_query = false;
};

}  // namespace wapgate::outbound
