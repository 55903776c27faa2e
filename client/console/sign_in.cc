#include "client/console/sign_in.h"

#include <algorithm>
#include <mutex>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <absl/time/clock.h>

#include "client/console/cookies.h"
#include "client/console/layout.h"
#include "client/console/links.h"
#include "client/console/other_sites.h"
#include "common/error.h"

namespace wapgate::console {
namespace {

constexpr char kStartPath[] = "/oidc/start";
constexpr char kCallbackPath[] = "/oidc/callback";

constexpr char kSessionCookie[] = "session";
// While a browser has this one, the provider is to ask who it is, even if it remembers.
constexpr char kAfreshCookie[] = "afresh";
constexpr absl::Duration kAfreshLife = absl::Hours(24 * 365);
// Followed by the attempt's state, so that several tabs can sign in at once. Holds SECRET:NEXT.
constexpr char kAttemptCookie[] = "attempt.";
constexpr absl::Duration kAttemptLife = absl::Minutes(30);
// Together they must fit a header.
constexpr size_t kMostAttempts = 4;
constexpr size_t kLongestNext = 1500;

constexpr size_t kLongestToken = 16 << 10;
constexpr absl::Duration kRenewalPause = absl::Seconds(30);

bool CouldBeToken(const std::string& text) {
  return !text.empty() && text.size() <= kLongestToken &&
         std::ranges::all_of(text, absl::ascii_isgraph);
}

std::string SafeNext(std::string next) {
  // Another site's link must not start a download by way of this form either.
  for (const std::string page : {"/rows", "/diff"}) {
    if (next.starts_with(page + ".csv")) next.replace(0, next.find('?'), page);
  }
  const bool plain_path = next.find('%') >= next.find('?');  // Or it could spell such a link.
  return plain_path && IsOwnLink(next) ? next : "/";
}

std::string NextOf(const Request& request) { return SafeNext(request.Query("next")); }

}  // namespace

Response AskToSignIn(const Visit& visit) {
  return SeeOther(Link("/sign-in", {{"next", visit.Here()}}));
}

SignIn::SignIn(Exposure exposure, std::unique_ptr<Provider> provider)
    : exposure_(std::move(exposure)), provider_(std::move(provider)) {}

std::string SignIn::TokenOf(const Visit& visit) {
  const std::string id = Cookies(visit.request, exposure_).Get(kSessionCookie);
  const std::shared_ptr<Session> session = sessions_.Find(id, absl::Now());
  if (session == nullptr) return "";
  const std::lock_guard lock(session->mutex);
  Grant& grant = session->grant;
  if (!grant.refresh_token.empty() && absl::Now() >= grant.renewal) {
    absl::StatusOr<Grant> renewed = provider_->Renew(grant);
    if (renewed.ok()) {
      grant = *std::move(renewed);
    } else if (absl::IsPermissionDenied(renewed.status())) {
      grant = {};
      sessions_.End(id);
    } else {
      visit.log("a sign-in was not renewed: " + MessageOf(renewed.status()));
      grant.renewal = absl::Now() + kRenewalPause;
    }
  }
  return absl::Now() < grant.expiry ? grant.token : "";
}

bool SignIn::Takes(const Request& request) const {
  return request.path == "/sign-in" ||
         (provider_ && (request.path == kStartPath || request.path == kCallbackPath));
}

absl::StatusOr<Response> SignIn::Answer(const Visit& visit) {
  if (visit.request.path == kStartPath) return GoToProvider(visit);
  if (visit.request.path == kCallbackPath) return ComeBack(visit);
  return visit.request.post ? TakeToken(visit) : ShowForm(visit);
}

Response SignIn::SignOut(const Request& request) {
  const Cookies cookies(request, exposure_);
  sessions_.End(cookies.Get(kSessionCookie));
  Response response = SeeOther(NextOf(request));
  cookies.Remove(response, kSessionCookie);
  if (provider_) cookies.Set(response, kAfreshCookie, "1", kAfreshLife);
  return response;
}

absl::StatusOr<Response> SignIn::ShowForm(const Visit& visit) const {
  const std::string next = NextOf(visit.request);
  const absl::Status status = visit.gate->GetCaller({}).status();
  if (status.ok()) return SeeOther(next);
  if (!visit.IsTurnedAway(status)) return status;
  if (absl::IsPermissionDenied(status)) return Form(next, 403, MessageOf(status));
  if (!visit.token.empty()) return Form(next, 200, "the gate no longer knows your token");
  const bool had_session = !Cookies(visit.request, exposure_).Get(kSessionCookie).empty();
  return Form(next, 200, had_session ? "your session has ended" : "");
}

absl::StatusOr<Response> SignIn::TakeToken(const Visit& visit) {
  const std::string next = NextOf(visit.request);
  const std::string token(absl::StripAsciiWhitespace(visit.request.Form("token")));
  if (!CouldBeToken(token)) {
    return Form(next, 400, "that is no token: a token is one word of ASCII");
  }
  const auto caller = client::Client(*visit.gate, token).GetCaller({});
  if (absl::IsUnauthenticated(caller.status())) {
    return Form(next, 403, "the gate does not know that token");
  }
  RETURN_IF_ERROR(caller.status());
  return BeginSession(visit.request, *caller, {.token = token}, next);
}

Response SignIn::GoToProvider(const Visit& visit) {
  const Request& request = visit.request;
  std::string next = NextOf(request);
  // Only a person's own click begins one.
  if (ComesFromElsewhere(request)) return SeeOther(Link("/sign-in", {{"next", next}}));
  if (next.size() > kLongestNext) next = "/";

  const Cookies cookies(request, exposure_);
  const SignInAttempt attempt = AttemptWith(NewSecret(), request);
  const absl::StatusOr<std::string> link =
      provider_->AuthorizationLink(attempt, !cookies.Get(kAfreshCookie).empty());
  if (!link.ok()) return ProviderFailed(visit, link.status(), next);

  Response response = SeeOther(*link);
  std::vector<std::string> unfinished;
  for (const auto& cookie : cookies.all()) {
    if (cookie.first.starts_with(kAttemptCookie)) unfinished.push_back(cookie.first);
  }
  if (unfinished.size() >= kMostAttempts) {
    for (const std::string& name : unfinished) cookies.Remove(response, name);
  }
  cookies.Set(response, kAttemptCookie + attempt.state(), attempt.secret + ":" + next,
              kAttemptLife);
  return response;
}

absl::StatusOr<Response> SignIn::ComeBack(const Visit& visit) {
  const Request& request = visit.request;
  const Cookies cookies(request, exposure_);
  const std::string name = kAttemptCookie + request.Query("state");
  const std::pair<std::string, std::string> kept =
      absl::StrSplit(cookies.Get(name), absl::MaxSplits(':', 1));
  const SignInAttempt attempt = AttemptWith(kept.first, request);
  if (attempt.secret.empty() || attempt.state() != request.Query("state")) {
    // The browser's Back button leads here too.
    if (!visit.token.empty()) return SeeOther("/");
    return Form("/", 400, "that sign-in took too long, or did not begin in this browser");
  }
  ASSIGN_OR_RETURN(Response response,
                   Admit(visit, provider_->Redeem(attempt, request), SafeNext(kept.second)));
  cookies.Remove(response, name);
  return response;
}

absl::StatusOr<Response> SignIn::Admit(const Visit& visit, absl::StatusOr<Grant> grant,
                                       const std::string& next) {
  if (!grant.ok()) return ProviderFailed(visit, grant.status(), next);
  const Cookies cookies(visit.request, exposure_);
  Visit admitted = visit;
  admitted.token = grant->token;
  admitted.Renew();
  const auto caller = admitted.gate->GetCaller({});
  if (caller.ok()) {
    Response response = BeginSession(visit.request, *caller, *std::move(grant), next);
    cookies.Remove(response, kAfreshCookie);
    return response;
  }
  if (!admitted.IsTurnedAway(caller.status())) return caller.status();
  if (absl::IsUnauthenticated(caller.status())) {
    visit.log("the gate refused the provider's ID token: " + MessageOf(caller.status()));
  }
  const Markup body = Markup::Of(
      R"(<div class="card narrow"><h1>No access</h1>
<p>You signed in as <strong>{}</strong>, but the gate does not let you in. Ask whoever runs it for access, and tell them this:</p>
{}<p><a class="button" href="{}">Sign in again, or as someone else</a></p></div>
)",
      grant->account, Alert(MessageOf(caller.status())), Link(kStartPath, {{"next", next}}));
  Response response = Render({.title = "No access", .body = body, .status = 403});
  cookies.Set(response, kAfreshCookie, "1", kAfreshLife);
  return response;
}

Response SignIn::Form(const std::string& next, int status, const std::string& problem) const {
  Markup ways = Markup::Of(
      R"(<form method="post" action="{}"><label for="token">Your token</label>
<input id="token" name="token" type="password" autocomplete="current-password" required {} aria-describedby="hint">
<p id="hint" class="dim">Its role decides what you can see and do. Whoever runs the gate can make you one with <code>wapgate token</code>.</p>
<p><button class="primary">Sign in</button></p></form>)",
      Link("/sign-in", {{"next", next}}), provider_ ? "" : "autofocus");
  if (provider_) {
    // A link, since a form may lead only to the console, and that holds for its redirects too.
    // The provider answers to --url, so that is where the attempt's cookie must be set.
    ways = Markup::Of(
        R"(<a class="button primary" href="{}" autofocus>Sign in with {}</a>
<details><summary>Use a token instead</summary>{}</details>)",
        exposure_.url + Link(kStartPath, {{"next", next}}), provider_->host(), ways);
  }
  const Markup body = Markup::Of("<div class=\"card narrow\"><h1>Sign in</h1>\n{}{}</div>\n",
                                 problem.empty() ? Markup() : Alert(problem), ways);
  return Render({.title = "Sign in", .body = body, .status = status});
}

Response SignIn::ProviderFailed(const Visit& visit, const absl::Status& status,
                                const std::string& next) const {
  if (absl::IsPermissionDenied(status)) return Form(next, 403, MessageOf(status));
  visit.log("a sign-in failed: " + MessageOf(status));
  return Form(next, 502, "signing in failed, through no fault of yours: " + MessageOf(status));
}

Response SignIn::BeginSession(const Request& request, const v1::GetCallerResponse& caller,
                              Grant grant, const std::string& next) {
  Response response = SeeOther(next);
  // A gate without tokens takes any, and there is no reason to keep one.
  if (caller.name().empty()) return response;
  const Cookies cookies(request, exposure_);
  sessions_.End(cookies.Get(kSessionCookie));
  cookies.Set(response, kSessionCookie,
              sessions_.Begin(caller.name(), std::move(grant), absl::Now()), Sessions::kLife);
  return response;
}

SignInAttempt SignIn::AttemptWith(std::string secret, const Request& request) const {
  const std::string origin =
      exposure_.url.empty()
          ? (exposure_.has_tls() ? "https://" : "http://") + request.Header("host")
          : exposure_.url;
  return {std::move(secret), origin + kCallbackPath};
}

}  // namespace wapgate::console
