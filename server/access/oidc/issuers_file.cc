#include "server/access/oidc/issuers_file.h"

#include <algorithm>
#include <filesystem>

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

#include "common/duration.h"
#include "common/error.h"
#include "server/access/oidc/claims.h"
#include "server/access/oidc/discovery.h"
#include "server/outbound/settings_file.h"

namespace wapgate::access {
namespace {

using outbound::Fault;
using outbound::KeyReader;
using outbound::LineInto;
using YAML::Node;

// Reads one line, or a list of them.
KeyReader LinesInto(std::vector<std::string>& lines) {
  return [&lines](const Node& key, const Node& value) {
    if (!value.IsSequence()) return LineInto(lines.emplace_back())(key, value);
    if (value.size() == 0) return Fault(key, key.Scalar() + " is an empty list");
    for (const Node& each : value) RETURN_IF_ERROR(LineInto(lines.emplace_back())(key, each));
    return absl::OkStatus();
  };
}

KeyReader ClaimInto(std::string& claim) {
  return [&claim](const Node& key, const Node& value) {
    RETURN_IF_ERROR(LineInto(claim)(key, value));
    if (IsClaimPath(claim)) return absl::OkStatus();
    return Fault(key, "in the path of a claim, write ~0 for ~, and ~1 for a slash within a name");
  };
}

KeyReader ProviderUrlInto(std::string& url) {
  return [&url](const Node& key, const Node& value) {
    RETURN_IF_ERROR(LineInto(url)(key, value));
    if (IsProtectedUrl(url)) return absl::OkStatus();
    return Fault(key, key.Scalar() + " must be an https URL without a user, or http on loopback");
  };
}

KeyReader ConditionsInto(std::vector<ClaimCondition>& conditions) {
  return [&conditions](const Node& /*key*/, const Node& value) {
    RETURN_IF_ERROR(outbound::RequireMapping(value, "claims"));
    for (const auto& entry : value) {
      ClaimCondition& condition = conditions.emplace_back();
      RETURN_IF_ERROR(ClaimInto(condition.claim)(entry.first, entry.first));
      RETURN_IF_ERROR(LinesInto(condition.values)(entry.first, entry.second));
    }
    return absl::OkStatus();
  };
}

absl::StatusOr<AccessRule> ReadAccessRule(const Node& node, const std::string& groups_claim) {
  AccessRule rule;
  std::string role;
  std::vector<std::string> groups;
  std::vector<std::string> schemas;
  RETURN_IF_ERROR(outbound::ReadKeys(node, "a rule",
                                     {{"groups", LinesInto(groups)},
                                      {"claims", ConditionsInto(rule.conditions)},
                                      {"role", LineInto(role)},
                                      {"datasets", LinesInto(rule.grant.datasets)},
                                      {"schemas", LinesInto(schemas)}}));
  if (!groups.empty()) rule.conditions.push_back({groups_claim, groups});
  if (rule.conditions.empty())
    return Fault(node, "a rule needs groups or claims, which say whom it is for");
  for (const Role each : {Role::kReviewer, Role::kWriter, Role::kAdmin}) {
    if (role == RoleName(each)) rule.grant.role = each;
  }
  if (role != RoleName(rule.grant.role))
    return Fault(node, "a rule needs a role: reader, reviewer, writer or admin");
  const auto is_several = [](const std::string& text) {
    return text.find_first_of(", ") != std::string::npos;
  };
  if (rule.grant.datasets.empty() || std::ranges::any_of(rule.grant.datasets, is_several))
    return Fault(node, R"(a rule needs datasets, as a list such as [orders, "sales_*"])");
  if (schemas.empty()) return rule;
  if (rule.grant.role != Role::kAdmin) return Fault(node, "only an admin's rule takes schemas");
  auto rights = ParseSchemas(absl::StrJoin(schemas, ","));
  if (!rights.ok()) return Fault(node, MessageOf(rights.status()));
  rule.grant.schemas = *std::move(rights);
  return rule;
}

bool IsIssuerName(const std::string& name) {
  return !name.empty() && name.size() <= 32 && std::ranges::all_of(name, [](char c) {
    return absl::ascii_islower(c) || absl::ascii_isdigit(c) || c == '_' || c == '-';
  });
}

absl::StatusOr<Issuer> ReadIssuer(const Node& node, const std::filesystem::path& folder) {
  Issuer issuer;
  std::string groups_claim = "groups";
  const KeyReader refresh = [&](const Node& key, const Node& value) {
    issuer.refresh_keys = wapgate::ParseDuration(value.Scalar()).value_or(absl::ZeroDuration());
    if (issuer.refresh_keys >= absl::Seconds(1) && issuer.refresh_keys <= absl::Hours(24))
      return absl::OkStatus();
    return Fault(key, "refresh_keys must be a duration from 1s to 24h");
  };
  const KeyReader later = [](const Node&, const Node&) { return absl::OkStatus(); };
  RETURN_IF_ERROR(outbound::ReadKeys(node, "an issuer",
                                     {{"name", LineInto(issuer.name)},
                                      {"url", ProviderUrlInto(issuer.url)},
                                      {"audience", LinesInto(issuer.audiences)},
                                      {"name_claim", ClaimInto(issuer.name_claim)},
                                      {"groups_claim", ClaimInto(groups_claim)},
                                      {"rules", later},
                                      {"discovery_url", ProviderUrlInto(issuer.discovery_url)},
                                      {"keys_url", ProviderUrlInto(issuer.keys_url)},
                                      {"ca_file", outbound::PathInto(issuer.ca_file, folder)},
                                      {"token_file", outbound::PathInto(issuer.token_file, folder)},
                                      {"refresh_keys", refresh}}));
  if (!IsIssuerName(issuer.name))
    return Fault(node, "an issuer needs a name of up to 32 lower-case letters, digits, _ and -");
  if (issuer.url.empty() || issuer.url.find_first_of("?#") != std::string::npos)
    return Fault(node, "an issuer needs a url, without a query or a fragment");
  if (issuer.audiences.empty()) return Fault(node, "an issuer needs an audience");
  if (!issuer.discovery_url.empty() && !issuer.keys_url.empty())
    return Fault(node, "give a discovery_url or a keys_url, not both");
  const Node rules = node["rules"];
  if (!rules || !rules.IsSequence() || rules.size() == 0)
    return Fault(node, "an issuer needs a list of rules");
  for (const Node& each : rules) {
    ASSIGN_OR_RETURN(issuer.rules.emplace_back(), ReadAccessRule(each, groups_claim));
  }
  return issuer;
}

}  // namespace

absl::StatusOr<std::vector<Issuer>> ReadIssuers(const std::string& path) {
  std::vector<Issuer> issuers;
  const KeyReader list = [&](const Node& key, const Node& value) {
    if (!value.IsSequence()) return Fault(key, "issuers must be a list");
    for (const Node& node : value) {
      ASSIGN_OR_RETURN(Issuer issuer, ReadIssuer(node, std::filesystem::path(path).parent_path()));
      for (const Issuer& earlier : issuers) {
        if (earlier.name == issuer.name || earlier.url == issuer.url)
          return Fault(node, "an earlier issuer has the same name or url");
      }
      issuers.push_back(std::move(issuer));
    }
    return absl::OkStatus();
  };
  RETURN_IF_ERROR(outbound::ReadSettingsFile(path, "--oidc-file", [&](const Node& root) {
    RETURN_IF_ERROR(outbound::ReadKeys(root, "the file", {{"issuers", list}}));
    return issuers.empty() ? Fault(root, "the file names no issuer") : absl::OkStatus();
  }));
  return issuers;
}

}  // namespace wapgate::access
