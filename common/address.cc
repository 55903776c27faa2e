#include "common/address.h"

#include <arpa/inet.h>

#include <cstdint>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>

namespace wapgate {

bool IsLoopback(const std::string& address) {
  if (address.starts_with("unix:/")) return true;
  const size_t end = address.find_last_not_of("0123456789");
  const bool has_port = end != std::string::npos && address[end] == ':';
  const std::string host = has_port ? address.substr(0, end) : address;
  if (host == "localhost" || host == "[::1]") return true;
  in_addr ip{};
  return inet_pton(AF_INET, host.c_str(), &ip) == 1 && ntohl(ip.s_addr) >> 24 == IN_LOOPBACKNET;
}

std::string PeerAddress(const std::string& peer) {
  return absl::StrReplaceAll(peer.substr(peer.find(':') + 1), {{"%5B", ""}, {"%5D", ""}});
}

std::string PercentEncode(std::string_view text) {
  std::string out;
  for (const char c : text) {
    const bool plain = absl::ascii_isalnum(c) || c == '-' || c == '.' || c == '_' || c == '~';
    out += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<uint8_t>(c));
  }
  return out;
}

}  // namespace wapgate
