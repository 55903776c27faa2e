// AWS's settings: its environment variables, and the profiles of its two shared files.
#pragma once

#include <map>
#include <string>

#include "common/status.h"

namespace wapgate::iceberg::aws {

// Empty if it is not set.
std::string Variable(const std::string& name);

struct Profile {
  std::string name;
  std::map<std::string, std::string> keys;

  // Empty if it is not set.
  std::string Get(const std::string& key) const { return keys.contains(key) ? keys.at(key) : ""; }
  // The variable, or else the key.
  std::string Setting(const std::string& variable, const std::string& key) const;

  std::string Region() const;
  // What stands in for AWS's own address of a service, such as "STS". Mostly empty.
  std::string EndpointOf(const std::string& service) const;
};

// Without a name, it is that of AWS_PROFILE, or else "default", which alone need not exist.
absl::StatusOr<Profile> ReadProfile(std::string name);

}  // namespace wapgate::iceberg::aws
