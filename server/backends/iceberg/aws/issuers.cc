#include "server/backends/iceberg/aws/issuers.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <nlohmann/json.hpp>

#include "checks/sql.h"
#include "common/address.h"
#include "common/error.h"
#include "server/outbound/settings_file.h"
#include "server/outbound/url.h"

namespace wapgate::iceberg::aws {
namespace {

constexpr size_t kMaxAnswerBytes = size_t{1} << 20;
constexpr absl::Duration kStsTimeout = absl::Seconds(15);
constexpr absl::Duration kNearbyTimeout = absl::Seconds(3);

// The text of the first element of that name. Those that STS sends here have no markup inside.
std::string XmlText(const std::string& xml, const std::string& name) {
  const size_t tag = xml.find("<" + name + ">");
  if (tag == std::string::npos) return "";
  const size_t start = tag + name.size() + 2;
  return std::string(absl::StripAsciiWhitespace(xml.substr(start, xml.find('<', start) - start)));
}

bool FitsInHeader(const std::string& text) {
  return std::ranges::all_of(text, absl::ascii_isgraph);
}

absl::Status UnreadableAnswer(const std::string& issuer) {
  return Error(v1::ERROR_REASON_LAKE_REFUSED, "the answer of {} has no AWS credentials", issuer);
}

absl::StatusOr<Lease> MakeLease(const std::string& issuer, const outbound::AwsCredentials& keys,
                                const std::string& expiration) {
  Lease lease{keys};
  if (keys.access_key_id.empty() || keys.secret_access_key.empty() ||
      !FitsInHeader(keys.access_key_id + keys.session_token) ||
      (!expiration.empty() &&
       !absl::ParseTime(absl::RFC3339_full, expiration, &lease.expires, nullptr)))
    return UnreadableAnswer(issuer);
  return lease;
}

absl::StatusOr<Lease> LeaseFromJson(const std::string& issuer, const std::string& body) {
  const auto answer = nlohmann::json::parse(body, nullptr, /*allow_exceptions=*/false);
  const auto text = [&](const char* key) {
    return answer.contains(key) && answer[key].is_string() ? answer[key].get<std::string>() : "";
  };
  return MakeLease(issuer, {text("AccessKeyId"), text("SecretAccessKey"), text("Token")},
                   text("Expiration"));
}

// Credentials travel in the clear only on this machine, or to one of `nearby`.
bool IsSafeForSecrets(const std::string& text, const checks::Names& nearby = {}) {
  const auto url = outbound::Url::Parse(text);
  return url && (url->is_https || IsLoopback(url->host) || checks::Contains(nearby, url->host));
}

}  // namespace

Issuers::Issuers(const Profile& profile, const std::string& region,
                 const std::function<bool()>& cancelled)
    : profile_(profile),
      region_(profile.Region().empty() ? region : profile.Region()),
      cancelled_(cancelled),
      client_(profile.Setting("AWS_CA_BUNDLE", "ca_bundle"), kMaxAnswerBytes) {}

absl::StatusOr<std::string> Issuers::Ask(const std::string& issuer,
                                         const outbound::Request& request) {
  using End = outbound::Exchange::End;
  const outbound::Exchange exchange =
      client_.Send(request, request.skips_proxy ? kNearbyTimeout : kStsTimeout, cancelled_);
  const outbound::Response& response = exchange.response;
  if (exchange.end == End::kCancelled)
    return Error(v1::ERROR_REASON_CANCELLED, "the call was cancelled");
  if (exchange.end != End::kComplete) {
    return Error(exchange.end == End::kBroken ? v1::ERROR_REASON_LAKE_UNAVAILABLE
                                              : v1::ERROR_REASON_LAKE_REFUSED,
                 "the gate has no AWS credentials, since {} is out of reach ({})", issuer,
                 exchange.cause);
  }
  if (response.ok()) return response.body;
  const std::string code = XmlText(response.body, "Code");
  const bool passing = response.status >= 500 || response.status == 429 || code == "Throttling" ||
                       code == "IDPCommunicationError";
  return Error(passing ? v1::ERROR_REASON_LAKE_UNAVAILABLE : v1::ERROR_REASON_LAKE_REFUSED,
               "the gate has no AWS credentials, since {} answers with HTTP {}{}", issuer,
               response.status,
               !code.empty() && std::ranges::all_of(code, absl::ascii_isalpha) ? ": " + code : "");
}

absl::StatusOr<Lease> Issuers::AskSts(const Role& role, outbound::Request request) {
  request.url = profile_.EndpointOf("STS");
  if (request.url.empty()) {
    request.url = fmt::format("https://sts.{}.amazonaws.com{}/", PercentEncode(region_),
                              region_.starts_with("cn-") ? ".cn" : "");
  }
  if (!IsSafeForSecrets(request.url))
    return Error(v1::ERROR_REASON_LAKE_REFUSED, "the address of AWS's STS must be https");
  request.method = "POST";
  request.headers = {"Content-Type: application/x-www-form-urlencoded"};
  request.body +=
      fmt::format("&Version=2011-06-15&RoleArn={}&RoleSessionName={}", PercentEncode(role.arn),
                  role.session_name.empty() ? "wapgate" : PercentEncode(role.session_name));
  const std::string issuer = "STS, asked for the role " + role.arn + ",";
  ASSIGN_OR_RETURN(const std::string xml, Ask(issuer, request));
  return MakeLease(
      issuer,
      {XmlText(xml, "AccessKeyId"), XmlText(xml, "SecretAccessKey"), XmlText(xml, "SessionToken")},
      XmlText(xml, "Expiration"));
}

absl::StatusOr<Lease> Issuers::ForWebIdentity(const Role& role, const std::string& token_file) {
  if (role.arn.empty())
    return Error(v1::ERROR_REASON_LAKE_REFUSED, "AWS_WEB_IDENTITY_TOKEN_FILE needs AWS_ROLE_ARN");
  ASSIGN_OR_RETURN(const std::string token, outbound::ReadTokenFile(token_file));
  return AskSts(
      role, {.body = "Action=AssumeRoleWithWebIdentity&WebIdentityToken=" + PercentEncode(token)});
}

absl::StatusOr<Lease> Issuers::ForRole(const Role& role, const outbound::AwsCredentials& caller) {
  const std::string external =
      role.external_id.empty() ? "" : "&ExternalId=" + PercentEncode(role.external_id);
  return AskSts(role, {.body = "Action=AssumeRole" + external,
                       .signing = outbound::Signing{caller, region_, "sts"}});
}

std::string Issuers::ContainerUrl() {
  const std::string relative = Variable("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI");
  return relative.empty() ? Variable("AWS_CONTAINER_CREDENTIALS_FULL_URI")
                          : "http://169.254.170.2" + relative;
}

absl::StatusOr<Lease> Issuers::ForContainer() {
  outbound::Request request{.url = ContainerUrl()};
  if (!IsSafeForSecrets(request.url, {"169.254.170.2", "169.254.170.23", "[fd00:ec2::23]"})) {
    return Error(v1::ERROR_REASON_LAKE_REFUSED,
                 "AWS_CONTAINER_CREDENTIALS_FULL_URI must be https, or on loopback, or the address "
                 "that ECS or EKS gives");
  }
  request.skips_proxy = !request.url.starts_with("https:");
  std::string token = Variable("AWS_CONTAINER_AUTHORIZATION_TOKEN");
  if (const std::string file = Variable("AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE"); !file.empty()) {
    ASSIGN_OR_RETURN(token, outbound::ReadTokenFile(file));
  }
  if (std::ranges::any_of(token, absl::ascii_iscntrl))
    return Error(v1::ERROR_REASON_LAKE_REFUSED,
                 "AWS_CONTAINER_AUTHORIZATION_TOKEN must be one line");
  if (!token.empty()) request.headers = {"Authorization: " + token};
  const std::string issuer = "the container's credential endpoint";
  ASSIGN_OR_RETURN(const std::string body, Ask(issuer, request));
  return LeaseFromJson(issuer, body);
}

absl::StatusOr<Lease> Issuers::ForInstance() {
  if (absl::EqualsIgnoreCase(Variable("AWS_EC2_METADATA_DISABLED"), "true")) {
    return Error(v1::ERROR_REASON_LAKE_REFUSED,
                 "the gate has no AWS credentials: its environment and the profile '{}' have none, "
                 "and AWS_EC2_METADATA_DISABLED is set",
                 profile_.name);
  }
  std::string root =
      profile_.Setting("AWS_EC2_METADATA_SERVICE_ENDPOINT", "ec2_metadata_service_endpoint");
  if (root.empty()) {
    const std::string mode = profile_.Setting("AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE",
                                              "ec2_metadata_service_endpoint_mode");
    root =
        absl::EqualsIgnoreCase(mode, "ipv6") ? "http://[fd00:ec2::254]" : "http://169.254.169.254";
  }
  while (root.ends_with('/')) root.pop_back();
  if (!outbound::Url::Parse(root))
    return Error(v1::ERROR_REASON_LAKE_REFUSED,
                 "AWS_EC2_METADATA_SERVICE_ENDPOINT must be an http address");
  const std::string issuer = "the instance metadata, their last source,";
  const auto ask = [&](const char* method, const std::string& path, const std::string& header) {
    return Ask(issuer,
               {.method = method, .url = root + path, .headers = {header}, .skips_proxy = true});
  };
  ASSIGN_OR_RETURN(const std::string token,
                   ask("PUT", "/latest/api/token", "X-aws-ec2-metadata-token-ttl-seconds: 60"));
  if (!FitsInHeader(token)) return UnreadableAnswer(issuer);
  const std::string session = "X-aws-ec2-metadata-token: " + token;
  const std::string roles = "/latest/meta-data/iam/security-credentials/";
  ASSIGN_OR_RETURN(std::string role, ask("GET", roles, session));
  absl::StripAsciiWhitespace(&role);
  ASSIGN_OR_RETURN(const std::string body, ask("GET", roles + role, session));
  return LeaseFromJson(issuer, body);
}

}  // namespace wapgate::iceberg::aws
