#include "client/console/sign_in.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

#include "client/console/layout.h"
#include "client/console/links.h"

namespace wapgate::console {
namespace {

constexpr int kSessionSeconds = 12 * 3600;
constexpr size_t kLongestToken = 2048;  // Encoded, it must fit a cookie.

bool CouldBeToken(const std::string& text) {
  return !text.empty() && text.size() <= kLongestToken &&
         std::ranges::all_of(text, absl::ascii_isgraph);
}

// A host's ports share their cookies, and each may have the console of another gate.
std::string CookieName(const Request& request, const Exposure& exposure) {
  const std::string host = request.Header("host");
  const size_t colon = host.find_last_not_of("0123456789");
  const bool has_port = colon != std::string::npos && host[colon] == ':';
  return fmt::format("{}wapgate{}", exposure.is_https() ? "__Host-" : "",
                     has_port ? "-" + host.substr(colon + 1) : "");
}

std::string NextOf(const Request& request) {
  std::string next = request.Query("next");
  // Another site's link must not start a download by way of this form either.
  for (const std::string page : {"/rows", "/diff"}) {
    if (next.starts_with(page + ".csv")) next.replace(0, next.find('?'), page);
  }
  return IsOwnLink(next) ? next : "/";
}

// An empty token removes the cookie. It is Lax, so that a link in a chat finds one signed in.
Response GoOnWith(const std::string& token, const Request& request, const Exposure& exposure) {
  Response response = SeeOther(NextOf(request));
  response.headers["Set-Cookie"] =
      fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}",
                  CookieName(request, exposure), absl::WebSafeBase64Escape(token),
                  token.empty() ? 0 : kSessionSeconds, exposure.is_https() ? "; Secure" : "");
  return response;
}

Response SignInForm(const Request& request, int status, const std::string& problem) {
  const Markup body = Markup::Of(
      R"(<form class="card narrow" method="post" action="{}"><h1>Sign in</h1>
{}<label for="token">Your token</label>
<input id="token" name="token" type="password" autocomplete="current-password" required autofocus aria-describedby="hint">
<p id="hint" class="dim">Its role decides what you can see and do. Whoever runs the gate can make you one with <code>wapgate token</code>.</p>
<p><button class="primary">Sign in</button></p></form>
)",
      Link("/sign-in", {{"next", NextOf(request)}}), problem.empty() ? Markup() : Alert(problem));
  return Render({.title = "Sign in", .body = body, .status = status});
}

}  // namespace

std::string TokenOf(const Request& request, const Exposure& exposure) {
  const std::string opening = CookieName(request, exposure) + "=";
  for (absl::string_view cookie : absl::StrSplit(request.Header("cookie"), ';')) {
    cookie = absl::StripAsciiWhitespace(cookie);
    std::string token;
    if (absl::ConsumePrefix(&cookie, opening) && absl::WebSafeBase64Unescape(cookie, &token) &&
        CouldBeToken(token)) {
      return token;
    }
  }
  return "";
}

Response AskToSignIn(const Visit& visit) {
  return SeeOther(Link("/sign-in", {{"next", visit.Here()}}));
}

absl::StatusOr<Response> SignIn(const Visit& visit, const Exposure& exposure) {
  const Request& request = visit.request;
  const std::string token = request.post
                                ? std::string(absl::StripAsciiWhitespace(request.Form("token")))
                                : TokenOf(request, exposure);
  if (request.post && !CouldBeToken(token)) {
    return SignInForm(request, 400, "that is no token: a token is one word of ASCII");
  }
  const auto caller = client::Client(*visit.gate, token).GetCaller({});
  if (absl::IsUnauthenticated(caller.status())) {
    if (request.post) return SignInForm(request, 403, "the gate does not know that token");
    return SignInForm(request, 200, token.empty() ? "" : "the gate no longer knows your token");
  }
  RETURN_IF_ERROR(caller.status());
  // A gate without tokens takes any, and there is no reason to keep one.
  if (!request.post || caller->name().empty()) return SeeOther(NextOf(request));
  return GoOnWith(token, request, exposure);
}

Response SignOut(const Request& request, const Exposure& exposure) {
  return GoOnWith("", request, exposure);
}

}  // namespace wapgate::console
