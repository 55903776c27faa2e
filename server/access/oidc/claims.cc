#include "server/access/oidc/claims.h"

#include <algorithm>
#include <set>

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

#include "common/actor.h"
#include "common/error.h"
#include "server/access/oidc/jwt.h"

namespace wapgate::access {
namespace {

using nlohmann::json;

constexpr double kLeewaySeconds = 30;  // for clocks that differ
constexpr size_t kMaxClaimedNameBytes = 400;

// Some providers send the flag as text.
bool IsEmailVerified(const json& claims) {
  const auto flag = claims.find("email_verified");
  return flag != claims.end() && (*flag == true || *flag == "true");
}

bool IsEmailClaim(const std::string& path) { return path == "email" || path == "/email"; }

// Null if there is none. Anyone can type another's address, so one that is not verified is none.
const json* FindClaim(const json& claims, const std::string& path) {
  if (IsEmailClaim(path) && !IsEmailVerified(claims)) return nullptr;
  if (!path.starts_with('/')) return claims.contains(path) ? &claims.at(path) : nullptr;
  try {
    return &claims.at(json::json_pointer(path));
  } catch (const json::exception&) {  // the path leads nowhere
    return nullptr;
  }
}

bool IsMet(const ClaimCondition& condition, const json& claims) {
  const auto is_wanted = [&](const json& value) {
    if (value.is_structured() || value.is_null()) return false;
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    return std::ranges::find(condition.values, text) != condition.values.end();
  };
  const json* claim = FindClaim(claims, condition.claim);
  if (claim == nullptr) return false;
  return claim->is_array() ? std::any_of(claim->begin(), claim->end(), is_wanted)
                           : is_wanted(*claim);
}

absl::StatusOr<std::string> NameOfCaller(const Issuer& issuer, const json& claims) {
  const std::string subject = TextOf(claims, "sub");
  if (subject.empty()) return BadToken("it has no subject (`sub`)");
  const json* claim = FindClaim(claims, issuer.name_claim);
  const std::string name = claim != nullptr && claim->is_string() ? claim->get<std::string>() : "";
  if (name.empty()) {
    return BadToken(fmt::format("it lacks {} `{}`, which is the name_claim of the issuer '{}'",
                                IsEmailClaim(issuer.name_claim) ? "a verified" : "the claim",
                                issuer.name_claim, issuer.name));
  }
  if (name.size() > kMaxClaimedNameBytes || std::ranges::any_of(name, absl::ascii_iscntrl))
    return BadToken("the name in it must be at most 400 bytes, with no control characters");
  return ActorOf(name, issuer.name, subject);
}

// For a refusal. Most providers send a person's groups only once they are set up to.
std::string AbsentClaims(const Issuer& issuer, const json& claims) {
  std::set<std::string> absent;
  for (const AccessRule& rule : issuer.rules) {
    for (const ClaimCondition& each : rule.conditions) {
      const json* claim = FindClaim(claims, each.claim);
      if (claim == nullptr || claim->is_null()) absent.insert(each.claim);
    }
  }
  if (absent.empty()) return "";
  return fmt::format("; the token has no claim `{}`", absl::StrJoin(absent, "` or `"));
}

}  // namespace

bool IsClaimPath(const std::string& path) {
  try {
    return !path.starts_with('/') || !json::json_pointer(path).empty();
  } catch (const json::exception&) {
    return false;
  }
}

absl::Status CheckValidity(const Issuer& issuer, const json& claims, absl::Time now) {
  if (!IsMet({"aud", issuer.audiences}, claims)) {
    return BadToken(fmt::format(
        "its audience must be '{}', as this server's --oidc-file says for the issuer '{}'",
        absl::StrJoin(issuer.audiences, "' or '"), issuer.name));
  }
  const double seconds = absl::ToDoubleSeconds(now - absl::UnixEpoch());
  const auto expiry = claims.find("exp");
  if (expiry == claims.end() || !expiry->is_number()) return BadToken("it has no expiry (`exp`)");
  if (seconds >= expiry->get<double>() + kLeewaySeconds) return BadToken("it has expired");
  for (const char* name : {"nbf", "iat"}) {
    const auto start = claims.find(name);
    if (start == claims.end()) continue;
    if (!start->is_number() || seconds < start->get<double>() - kLeewaySeconds)
      return BadToken(fmt::format("it is not valid yet (`{}`); compare the clocks", name));
  }
  return absl::OkStatus();
}

absl::StatusOr<Grants> GrantsOf(const Issuer& issuer, const json& claims) {
  ASSIGN_OR_RETURN(const std::string name, NameOfCaller(issuer, claims));
  Grants grants;
  for (const Role role : {Role::kAdmin, Role::kWriter, Role::kReviewer, Role::kReader}) {
    for (const AccessRule& rule : issuer.rules) {
      const auto is_met = [&](const ClaimCondition& each) { return IsMet(each, claims); };
      if (rule.grant.role == role && std::ranges::all_of(rule.conditions, is_met))
        grants.emplace_back(rule.grant).name = name;
    }
  }
  if (!grants.empty()) return grants;
  return Error(v1::ERROR_REASON_NOT_PERMITTED,
               "no rule in this server's --oidc-file gives '{}' a role{}", name,
               AbsentClaims(issuer, claims));
}

}  // namespace wapgate::access
