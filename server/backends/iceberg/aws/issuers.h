// The services that issue temporary AWS credentials. No error quotes a secret or an answer.
#pragma once

#include <functional>
#include <string>

#include <absl/time/time.h>

#include "server/backends/iceberg/aws/settings.h"
#include "server/outbound/http_client.h"

namespace wapgate::iceberg::aws {

struct Lease {
  outbound::AwsCredentials credentials;
  absl::Time expires = absl::InfiniteFuture();
};

struct Role {
  std::string arn;
  std::string session_name;  // optional
  std::string external_id;   // optional
};

class Issuers {
 public:
  // Both must outlive this. `region` picks the STS if the settings name none.
  Issuers(const Profile& profile, const std::string& region,
          const std::function<bool()>& cancelled);

  absl::StatusOr<Lease> ForWebIdentity(const Role& role, const std::string& token_file);
  absl::StatusOr<Lease> ForRole(const Role& role, const outbound::AwsCredentials& caller);

  // Of ECS, or of EKS's pod identity. Empty if the environment names none.
  static std::string ContainerUrl();
  absl::StatusOr<Lease> ForContainer();

  // From EC2's instance metadata, version 2.
  absl::StatusOr<Lease> ForInstance();

 private:
  absl::StatusOr<std::string> Ask(const std::string& issuer, const outbound::Request& request);
  absl::StatusOr<Lease> AskSts(const Role& role, outbound::Request request);

  const Profile& profile_;
  const std::string region_;
  const std::function<bool()>& cancelled_;
  outbound::HttpClient client_;
};

}  // namespace wapgate::iceberg::aws
