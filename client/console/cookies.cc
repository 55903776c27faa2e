#include "client/console/cookies.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>
#include <fmt/core.h>
#include <openssl/rand.h>

namespace wapgate::console {

Cookies::Cookies(const Request& request, const Exposure& exposure) : secure_(exposure.is_https()) {
  // A host's ports share their cookies, and each may have the console of another gate.
  const std::string host = request.Header("host");
  const size_t colon = host.find_last_not_of("0123456789");
  const bool has_port = colon != std::string::npos && host[colon] == ':';
  prefix_ = fmt::format("{}wapgate{}.", secure_ ? "__Host-" : "",
                        has_port ? "-" + host.substr(colon + 1) : "");
  for (absl::string_view cookie : absl::StrSplit(request.Header("cookie"), ';')) {
    cookie = absl::StripAsciiWhitespace(cookie);
    if (absl::ConsumePrefix(&cookie, prefix_) && std::ranges::all_of(cookie, absl::ascii_isgraph)) {
      std::pair<std::string, std::string> field = absl::StrSplit(cookie, absl::MaxSplits('=', 1));
      values_.insert(std::move(field));
    }
  }
}

std::string Cookies::Get(const std::string& name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? "" : found->second;
}

// Lax, so that it comes along with a link in a chat, and with the provider's redirect.
void Cookies::Set(Response& response, const std::string& name, const std::string& value,
                  absl::Duration life) const {
  response.cookies.push_back(fmt::format("{}{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}",
                                         prefix_, name, value, absl::ToInt64Seconds(life),
                                         secure_ ? "; Secure" : ""));
}

void Cookies::Remove(Response& response, const std::string& name) const {
  if (values_.contains(name)) Set(response, name, "", absl::ZeroDuration());
}

std::string NewSecret() {
  constexpr int kBytes = 32;
  std::string bytes(kBytes, '\0');
  if (RAND_bytes(reinterpret_cast<unsigned char*>(bytes.data()), kBytes) != 1) {
    throw std::runtime_error("the system has no random numbers");
  }
  return absl::WebSafeBase64Escape(bytes);
}

}  // namespace wapgate::console
