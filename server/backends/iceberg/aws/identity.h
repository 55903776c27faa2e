// The gate's credentials in AWS, from the sources that AWS's own SDKs use.
#pragma once

#include <mutex>
#include <optional>

#include "server/backends/iceberg/aws/issuers.h"

namespace wapgate::iceberg::aws {

// Asks, in this order: the environment's keys, its web identity, the profile, the container's
// endpoint, and the instance metadata. The first source that is set up decides, also if it fails,
// so that the gate never acts as someone else. Thread-safe.
class Identity {
 public:
  // With a `profile`, it passes over the environment's keys and web identity.
  explicit Identity(std::string profile) : profile_(std::move(profile)) {}

  absl::StatusOr<Profile> Settings() const { return ReadProfile(profile_); }

  // Keeps them, and renews them before they expire. `region` is where they will be used.
  absl::StatusOr<outbound::AwsCredentials> Credentials(const std::string& region,
                                                       const std::function<bool()>& cancelled);
  // Has the next call ask the source again.
  void Doubt();

 private:
  absl::StatusOr<Lease> Find(const std::string& region,
                             const std::function<bool()>& cancelled) const;

  const std::string profile_;
  std::mutex mutex_;  // Held while a source is asked, so that only one call asks.
  std::optional<Lease> lease_;
  absl::Time renew_at_;
};

}  // namespace wapgate::iceberg::aws
