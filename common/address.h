// Network addresses, as gRPC and the web spell them.
#pragma once

#include <string>
#include <string_view>

namespace wapgate {

// Whether HOST[:PORT] or unix:PATH certainly stays on this machine. Resolves no name.
bool IsLoopback(const std::string& address);

// HOST:PORT of a call's peer, which gRPC gives as ipv4:127.0.0.1:PORT or ipv6:%5B::1%5D:PORT. The
// host has no brackets.
std::string PeerAddress(const std::string& peer);

// For one segment of a path, or one value of a query or a form. Leaves only letters, digits and
// "-._~" as they are.
std::string PercentEncode(std::string_view text);

}  // namespace wapgate
