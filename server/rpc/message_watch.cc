#include "server/rpc/message_watch.h"

#include <linux/tcp.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <chrono>
#include <filesystem>
#include <utility>

#include "common/address.h"

namespace wapgate::rpc {
namespace {

// In this time, the fastest link carries about 20 MB.
constexpr std::chrono::milliseconds kLookInterval(10);

// gRPC names a call's peer, but not its socket.
int SocketOf(const std::string& peer) {
  const std::string wanted = PeerAddress(peer);
  std::error_code error;
  for (std::filesystem::directory_iterator at("/proc/self/fd", error), end; !error && at != end;
       at.increment(error)) {
    const int socket = std::stoi(at->path().filename());
    sockaddr_storage storage{};
    auto* const address = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    char host[NI_MAXHOST];
    char port[NI_MAXSERV];
    if (getpeername(socket, address, &size) != 0 ||
        getnameinfo(address, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) != 0)
      continue;
    const std::string found = std::string(host) + ":" + port;
    if (found == wanted || found == "::ffff:" + wanted) return socket;
  }
  return -1;
}

}  // namespace

MessageWatch::Call::Call(MessageWatch& watch, const std::string& peer) : watch_(watch) {
  const std::lock_guard lock(watch_.mutex_);
  link_ = watch_.links_.try_emplace(peer).first;
  ++link_->second.calls;
  link_->second.moved = true;
}

MessageWatch::Call::~Call() {
  const std::lock_guard lock(watch_.mutex_);
  link_->second.moved = true;
  if (--link_->second.calls == 0) watch_.links_.erase(link_);
}

bool MessageWatch::Call::Read(const std::function<bool()>& read,
                              const std::function<void()>& interrupt) {
  Link& link = link_->second;
  std::unique_lock lock(watch_.mutex_);
  const auto reader = link.readers.insert(link.readers.end(), &interrupt);
  link.moved = true;
  ++watch_.reading_;
  lock.unlock();
  watch_.wake_.notify_one();
  const bool result = read();
  lock.lock();
  link.readers.erase(reader);
  link.moved = true;
  --watch_.reading_;
  return result;
}

MessageWatch::MessageWatch(uint64_t bytes_per_call)
    : bytes_per_call_(bytes_per_call),
      thread_([this](const std::stop_token& stop) { Watch(stop); }) {}

void MessageWatch::Watch(const std::stop_token& stop) {
  for (;; std::this_thread::sleep_for(kLookInterval)) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, stop, [&] { return reading_ > 0; });
    if (stop.stop_requested()) return;
    for (auto& [peer, link] : links_) {
      if (!link.readers.empty()) Look(peer, link);
    }
  }
}

void MessageWatch::Look(const std::string& peer, Link& link) const {
  if (std::exchange(link.moved, false)) {
    link.received.reset();
    return;
  }
  if (!link.socket) link.socket = SocketOf(peer);
  tcp_info facts{};
  socklen_t size = sizeof facts;
  if (getsockopt(*link.socket, IPPROTO_TCP, TCP_INFO, &facts, &size) != 0) return;
  if (!link.received) link.received = facts.tcpi_bytes_received;
  if (facts.tcpi_bytes_received <= *link.received + link.calls * bytes_per_call_) return;
  for (auto& interrupt : link.readers) {
    if (interrupt != nullptr) (*std::exchange(interrupt, nullptr))();
  }
}

}  // namespace wapgate::rpc
