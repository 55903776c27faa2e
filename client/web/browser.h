// One connection from a browser, with or without TLS.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <absl/time/time.h>
#include <openssl/ssl.h>

namespace wapgate::console {

class Browser {
 public:
  // Borrows both. `tls` is null for plain HTTP.
  Browser(int socket, SSL_CTX* tls);

  int socket() const { return socket_; }

  // Appends some bytes. False if the browser has gone, or none came in time.
  bool Receive(std::string& bytes, absl::Time deadline);

  // False if the browser has gone, or has taken nothing for a minute.
  bool Send(std::string_view bytes);

 private:
  // After a read or a write has failed: whether to try it again.
  bool AwaitRetry(absl::Time deadline);

  const int socket_;
  std::unique_ptr<BIO, void (*)(BIO*)> stream_;
};

}  // namespace wapgate::console
