// How a client proves who it is, and to whom.
#pragma once

#include <string>

#include "common/status.h"

namespace wapgate::client {

struct Security {
  std::string token;
  bool tls = false;  // Setting `ca`, `certificate` or `key` (all PEM text) turns it on too.
  std::string ca;    // Trusted instead of the system's authorities.
  std::string certificate;
  std::string key;
  bool allow_insecure = false;  // Send the token without TLS, even beyond loopback.

  bool uses_tls() const { return tls || !ca.empty() || !certificate.empty() || !key.empty(); }
};

// Security as command-line flags give it: with paths of files in place of their content.
struct SecurityFlags {
  std::string token_file;
  bool tls = false;
  std::string tls_ca;
  std::string tls_cert;
  std::string tls_key;
  bool allow_insecure = false;
};

// Reads the files. What `flags` leaves out comes from WAPGATE_TOKEN (or else WAPGATE_TOKEN_FILE),
// WAPGATE_TLS, WAPGATE_TLS_CA, WAPGATE_TLS_CERT, WAPGATE_TLS_KEY and WAPGATE_ALLOW_INSECURE.
absl::StatusOr<Security> LoadSecurity(const SecurityFlags& flags = {});

// INVALID_ARGUMENT if `security` is unsound, or would expose its token on the way to `server`.
absl::Status CheckSecurity(const Security& security, const std::string& server);

}  // namespace wapgate::client
