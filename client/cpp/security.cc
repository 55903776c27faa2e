#include "client/cpp/security.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/strip.h>
#include <fmt/core.h>

#include "common/address.h"

namespace wapgate::client {
namespace {

constexpr size_t kMostTokenBytes = 16 << 10;

std::string Variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

absl::StatusOr<bool> Switch(bool flag, const char* variable) {
  if (flag || Variable(variable).empty() || absl::SimpleAtob(Variable(variable), &flag))
    return flag;
  return absl::InvalidArgumentError(fmt::format("{} must be true or false", variable));
}

std::string TextOfFile(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return std::string(absl::StripPrefix(text.str(), "\xEF\xBB\xBF"));  // a byte order mark
}

// Empty if no file is named. The error leaves out the path, which may be the secret itself.
absl::StatusOr<std::string> Content(const std::string& given, const char* flag,
                                    const char* variable) {
  const std::string path = given.empty() ? Variable(variable) : given;
  if (path.empty()) return "";
  std::string text = TextOfFile(path);
  if (!absl::StripAsciiWhitespace(text).empty()) return text;
  return absl::InvalidArgumentError(fmt::format(
      "the file that {} names is missing, unreadable or empty", given.empty() ? variable : flag));
}

}  // namespace

absl::StatusOr<Security> LoadSecurity(const SecurityFlags& flags) {
  Security security{.token = Variable("WAPGATE_TOKEN")};
  if (security.token.empty() || !flags.token_file.empty()) {
    ASSIGN_OR_RETURN(security.token,
                     Content(flags.token_file, "--token-file", "WAPGATE_TOKEN_FILE"));
    const std::string path =
        flags.token_file.empty() ? Variable("WAPGATE_TOKEN_FILE") : flags.token_file;
    std::error_code error;
    // A pipe can be read only once.
    if (std::filesystem::is_regular_file(path, error))
      security.token_file.path = std::filesystem::absolute(path, error);
  }
  absl::StripAsciiWhitespace(&security.token);
  security.token_file.token = security.token;
  ASSIGN_OR_RETURN(security.tls, Switch(flags.tls, "WAPGATE_TLS"));
  ASSIGN_OR_RETURN(security.ca, Content(flags.tls_ca, "--tls-ca", "WAPGATE_TLS_CA"));
  ASSIGN_OR_RETURN(security.certificate, Content(flags.tls_cert, "--tls-cert", "WAPGATE_TLS_CERT"));
  ASSIGN_OR_RETURN(security.key, Content(flags.tls_key, "--tls-key", "WAPGATE_TLS_KEY"));
  ASSIGN_OR_RETURN(security.allow_insecure, Switch(flags.allow_insecure, "WAPGATE_ALLOW_INSECURE"));
  return security;
}

CurrentToken::CurrentToken(const Security& security)
    : path_(security.token == security.token_file.token ? security.token_file.path : ""),
      token_(security.token) {}

std::string CurrentToken::Get() {
  const std::lock_guard lock(mutex_);
  if (path_.empty()) return token_;
  std::string found = TextOfFile(path_);
  absl::StripAsciiWhitespace(&found);
  if (!found.empty() && std::all_of(found.begin(), found.end(), absl::ascii_isgraph))
    token_ = std::move(found);
  return token_;
}

absl::Status CheckSecurity(const Security& security, const std::string& server) {
  if (security.certificate.empty() != security.key.empty()) {
    return absl::InvalidArgumentError("a client certificate needs both --tls-cert and --tls-key");
  }
  for (const std::string* pem : {&security.ca, &security.certificate, &security.key}) {
    if (!pem->empty() && pem->find("-----BEGIN ") == std::string::npos) {
      return absl::InvalidArgumentError("--tls-ca, --tls-cert and --tls-key take PEM files");
    }
  }
  if (!std::all_of(security.token.begin(), security.token.end(), absl::ascii_isgraph)) {
    return absl::InvalidArgumentError("the token must be one word of printable ASCII");
  }
  // gRPC would turn it away with a status that says to try again.
  if (security.token.size() > kMostTokenBytes) {
    return absl::InvalidArgumentError(
        "the token is larger than the 16 KB that the gate takes; have its provider put fewer "
        "groups in it");
  }
  if (security.token.empty() || security.uses_tls() || security.allow_insecure ||
      IsLoopback(server)) {
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      fmt::format("the token would travel to {} in clear; give --tls or --tls-ca, or "
                  "--allow-insecure if the network protects it",
                  server));
}

}  // namespace wapgate::client
