#include "server/access/startup.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <string_view>

#include <fmt/core.h>
#include <libpq-fe.h>
#include <openssl/pem.h>

#include "common/address.h"

namespace wapgate::access {
namespace {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

// Null unless `text` holds a T. An encrypted key counts as none: there is nobody to ask.
template <typename T>
Owned<T> ParsePem(const std::string& text, T* (*read)(BIO*, T**, pem_password_cb*, void*),
                  void (*release)(T*)) {
  const Owned<BIO> input(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())), BIO_free_all);
  const auto no_passphrase = [](char*, int, int, void*) { return -1; };
  return {read(input.get(), nullptr, no_passphrase, nullptr), release};
}

// An unescaped @ or / in a password leaves its pieces in the host, the port or the database's name.
bool IsMisplaced(std::string_view keyword, std::string_view value, bool is_uri) {
  if (keyword == "port") return value.find_first_not_of("0123456789,") != std::string_view::npos;
  if (!is_uri || (keyword != "host" && keyword != "dbname")) return false;
  return !value.starts_with('/') && value.find('@') != std::string_view::npos;
}

}  // namespace

absl::Status CheckExposure(const Exposure& exposure) {
  if (IsLoopback(exposure.listen) || (exposure.tls && exposure.tokens) || exposure.allow_insecure) {
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(fmt::format(
      "--listen reaches beyond loopback, which needs {}{}{}; or give --allow-insecure, if the "
      "network or a proxy protects the server",
      exposure.tls ? "" : "TLS (--tls-cert, --tls-key)",
      exposure.tls || exposure.tokens ? "" : " and ",
      exposure.tokens ? "" : "tokens (--tokens-file or --oidc-file)"));
}

absl::Status CheckDatabaseUrl(const std::string& url) {
  const Owned<PQconninfoOption> options(PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  const bool is_uri = url.starts_with("postgresql://") || url.starts_with("postgres://");
  bool sound = options != nullptr;
  for (const PQconninfoOption* each = options.get(); sound && each->keyword != nullptr; ++each) {
    sound = each->val == nullptr || !IsMisplaced(each->keyword, each->val, is_uri);
  }
  if (sound) return absl::OkStatus();
  return absl::InvalidArgumentError(
      "--database-url is malformed (and not shown, as it may hold a password); write "
      "postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with any of @ / ? % in the password "
      "percent-encoded");
}

absl::StatusOr<Tls> ReadTls(const std::string& certificate_path, const std::string& key_path,
                            const std::string& client_ca_path) {
  Tls tls;
  if (certificate_path.empty() && key_path.empty() && client_ca_path.empty()) return tls;
  if (certificate_path.empty() || key_path.empty()) {
    return absl::InvalidArgumentError("TLS needs both --tls-cert and --tls-key");
  }
  ASSIGN_OR_RETURN(tls.certificate, ReadFileOf("--tls-cert", certificate_path));
  ASSIGN_OR_RETURN(tls.key, ReadFileOf("--tls-key", key_path));
  const auto certificate = ParsePem(tls.certificate, PEM_read_bio_X509, X509_free);
  const auto key = ParsePem(tls.key, PEM_read_bio_PrivateKey, EVP_PKEY_free);
  if (!certificate) return absl::InvalidArgumentError("--tls-cert holds no PEM certificate");
  if (!key) return absl::InvalidArgumentError("--tls-key holds no unencrypted PEM key");
  if (X509_check_private_key(certificate.get(), key.get()) != 1) {
    return absl::InvalidArgumentError("--tls-key is not the key of --tls-cert");
  }
  if (client_ca_path.empty()) return tls;
  ASSIGN_OR_RETURN(tls.client_ca, ReadFileOf("--tls-client-ca", client_ca_path));
  if (!ParsePem(tls.client_ca, PEM_read_bio_X509, X509_free)) {
    return absl::InvalidArgumentError("--tls-client-ca holds no PEM certificate");
  }
  return tls;
}

absl::StatusOr<std::string> ReadFileOf(const char* flag, const std::string& path) {
  const Owned<FILE> file(std::fopen(path.c_str(), "re"), [](FILE* open) { std::fclose(open); });
  std::string text;
  char buffer[4096];
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    text.append(buffer, std::fread(buffer, 1, sizeof buffer, file.get()));
  }
  if (file && std::ferror(file.get()) == 0) return text;
  return absl::InvalidArgumentError(
      fmt::format("cannot read the file of {}: {}", flag, std::strerror(errno)));
}

}  // namespace wapgate::access
