#include "client/web/browser.h"

#include <poll.h>

#include <cerrno>

#include <absl/time/clock.h>
#include <openssl/err.h>

namespace wapgate::console {
namespace {

// A browser opens spare connections, and each holds a thread.
constexpr absl::Duration kLongestSilence = absl::Seconds(2);
constexpr absl::Duration kSendTimeout = absl::Minutes(1);

}  // namespace

Browser::Browser(int socket, SSL_CTX* tls)
    : socket_(socket), stream_(BIO_new_socket(socket, BIO_NOCLOSE), BIO_free_all) {
  BIO_socket_nbio(socket, 1);
  if (tls != nullptr) stream_.reset(BIO_push(BIO_new_ssl(tls, /*client=*/0), stream_.release()));
}

bool Browser::Receive(std::string& bytes, absl::Time deadline) {
  char buffer[16 << 10];
  size_t size = 0;
  while (BIO_read_ex(stream_.get(), buffer, sizeof buffer, &size) != 1) {
    const bool silent = BIO_number_read(BIO_find_type(stream_.get(), BIO_TYPE_SOCKET)) == 0;
    if (!AwaitRetry(silent ? absl::Now() + kLongestSilence : deadline)) return false;
  }
  bytes.append(buffer, size);
  return true;
}

bool Browser::Send(std::string_view bytes) {
  while (!bytes.empty()) {
    size_t size = 0;
    if (BIO_write_ex(stream_.get(), bytes.data(), bytes.size(), &size) == 1) {
      bytes.remove_prefix(size);
    } else if (!AwaitRetry(absl::Now() + kSendTimeout)) {
      return false;
    }
  }
  return true;
}

bool Browser::AwaitRetry(absl::Time deadline) {
  ERR_clear_error();  // Or this thread's next use of TLS would find it.
  if (BIO_should_retry(stream_.get()) == 0) return false;
  const short event = BIO_should_read(stream_.get()) != 0 ? POLLIN : POLLOUT;
  pollfd waiting{socket_, event, 0};
  const int left = static_cast<int>(absl::ToInt64Milliseconds(deadline - absl::Now()));
  if (left <= 0) return false;
  const int ready = poll(&waiting, 1, left);
  return ready > 0 || (ready < 0 && errno == EINTR);
}

}  // namespace wapgate::console
