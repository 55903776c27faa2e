// How a client proves who it is, and to whom.
#pragma once

#include <mutex>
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

  // Where LoadSecurity found the token. Unless `token` has been changed since, a client reads that
  // file again for each call, so that another program can renew the token.
  struct TokenFile {
    std::string path;
    std::string token;
  } token_file;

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

// The token for each call. Thread-safe.
class CurrentToken {
 public:
  explicit CurrentToken(const Security& security);

  // Empty if there is none. While its file holds no token, as during a renewal, it is the last one.
  std::string Get();

 private:
  const std::string path_;
  std::mutex mutex_;
  std::string token_;
};

// INVALID_ARGUMENT if `security` is unsound, or would expose its token on the way to `server`.
absl::Status CheckSecurity(const Security& security, const std::string& server);

}  // namespace wapgate::client
