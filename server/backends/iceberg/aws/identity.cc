#include "server/backends/iceberg/aws/identity.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/time/clock.h>

#include "common/error.h"
#include "server/log.h"

namespace wapgate::iceberg::aws {
namespace {

constexpr absl::Duration kRenewAhead = absl::Minutes(5);
constexpr absl::Duration kRereadKeysAfter = absl::Minutes(1);
constexpr absl::Duration kPauseAfterFailure = absl::Seconds(10);
constexpr int kMostRoles = 8;

absl::StatusOr<Lease> LastingKeys(const outbound::AwsCredentials& keys, const std::string& source) {
  if (!keys.access_key_id.empty() && !keys.secret_access_key.empty() &&
      std::ranges::all_of(keys.access_key_id + keys.session_token, absl::ascii_isgraph))
    return Lease{keys};
  return Error(v1::ERROR_REASON_LAKE_REFUSED,
               "{} needs both an AWS access key id and its secret access key, each one word",
               source);
}

absl::StatusOr<Lease> KeysOfEnvironment() {
  return LastingKeys({Variable("AWS_ACCESS_KEY_ID"), Variable("AWS_SECRET_ACCESS_KEY"),
                      Variable("AWS_SESSION_TOKEN")},
                     "the server's environment");
}

absl::StatusOr<Lease> KeysOfProfile(const Profile& profile) {
  if (!profile.Get("aws_access_key_id").empty() || !profile.Get("aws_secret_access_key").empty()) {
    return LastingKeys({profile.Get("aws_access_key_id"), profile.Get("aws_secret_access_key"),
                        profile.Get("aws_session_token")},
                       fmt::format("the profile '{}'", profile.name));
  }
  return Error(v1::ERROR_REASON_LAKE_REFUSED,
               "the AWS profile '{}' has neither keys nor a role; the gate does not use SSO or "
               "credential_process",
               profile.name);
}

absl::StatusOr<Lease> LeaseOfProfile(const Profile& profile, Issuers& issuers, int roles);

// Whoever assumes the profile's role.
absl::StatusOr<Lease> CallerOfRole(const Profile& profile, Issuers& issuers, int roles) {
  const std::string source = profile.Get("credential_source");
  if (source == "Environment") return KeysOfEnvironment();
  if (source == "EcsContainer") return issuers.ForContainer();
  if (source == "Ec2InstanceMetadata") return issuers.ForInstance();
  if (profile.Get("source_profile").empty() || roles == kMostRoles) {
    return Error(v1::ERROR_REASON_LAKE_REFUSED,
                 "the role of the AWS profile '{}' needs a credential_source, or a source_profile "
                 "that leads to credentials",
                 profile.name);
  }
  ASSIGN_OR_RETURN(const Profile other, ReadProfile(profile.Get("source_profile")));
  if (!other.Get("aws_access_key_id").empty()) return KeysOfProfile(other);
  return LeaseOfProfile(other, issuers, roles + 1);
}

absl::StatusOr<Lease> LeaseOfProfile(const Profile& profile, Issuers& issuers, int roles) {
  const Role role{profile.Get("role_arn"), profile.Get("role_session_name"),
                  profile.Get("external_id")};
  if (role.arn.empty()) return KeysOfProfile(profile);
  if (const std::string file = profile.Get("web_identity_token_file"); !file.empty())
    return issuers.ForWebIdentity(role, file);
  ASSIGN_OR_RETURN(const Lease caller, CallerOfRole(profile, issuers, roles));
  return issuers.ForRole(role, caller.credentials);
}

}  // namespace

absl::StatusOr<Lease> Identity::Find(const std::string& region,
                                     const std::function<bool()>& cancelled) const {
  if (profile_.empty() && !Variable("AWS_ACCESS_KEY_ID").empty()) return KeysOfEnvironment();
  ASSIGN_OR_RETURN(const Profile profile, Settings());
  Issuers issuers(profile, region, cancelled);
  if (const std::string file = Variable("AWS_WEB_IDENTITY_TOKEN_FILE");
      profile_.empty() && !file.empty())
    return issuers.ForWebIdentity({Variable("AWS_ROLE_ARN"), Variable("AWS_ROLE_SESSION_NAME")},
                                  file);
  for (const char* key : {"aws_access_key_id", "aws_secret_access_key", "role_arn",
                          "credential_process", "sso_session", "sso_start_url"}) {
    if (!profile.Get(key).empty()) return LeaseOfProfile(profile, issuers, 0);
  }
  return Issuers::ContainerUrl().empty() ? issuers.ForInstance() : issuers.ForContainer();
}

absl::StatusOr<outbound::AwsCredentials> Identity::Credentials(
    const std::string& region, const std::function<bool()>& cancelled) {
  const std::lock_guard lock(mutex_);
  if (lease_ && absl::Now() < renew_at_) return lease_->credentials;
  const absl::StatusOr<Lease> found = Find(region, cancelled);
  const absl::Time now = absl::Now();
  if (found.ok()) {
    lease_ = *found;
    renew_at_ = found->expires == absl::InfiniteFuture()
                    ? now + kRereadKeysAfter
                    : found->expires - std::min(kRenewAhead, (found->expires - now) / 2);
    return lease_->credentials;
  }
  // A source that is down for a moment does not stop calls while its last credentials hold.
  if (!lease_ || lease_->expires <= now || !absl::IsUnavailable(found.status()))
    return found.status();
  Log(LogLevel::kWarn, "AWS credentials are not renewed yet",
      {{"error", MessageOf(found.status())}});
  renew_at_ = std::min(now + kPauseAfterFailure, lease_->expires);
  return lease_->credentials;
}

void Identity::Doubt() {
  const std::lock_guard lock(mutex_);
  renew_at_ = absl::InfinitePast();
}

}  // namespace wapgate::iceberg::aws
