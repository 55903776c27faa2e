#include "server/backends/iceberg/aws/settings.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_split.h>

#include "common/error.h"

namespace wapgate::iceberg::aws {
namespace {

std::string SharedFile(const char* variable, const std::string& name) {
  const std::string path = Variable(variable).empty() ? "~/.aws/" + name : Variable(variable);
  return path.starts_with("~/") ? Variable("HOME") + path.substr(1) : path;
}

// Adds the keys of the section `title`, and says whether the file has it.
absl::StatusOr<bool> ReadSection(const std::string& path, const std::string& title,
                                 std::map<std::string, std::string>& keys) {
  std::ifstream file(path);
  if (std::error_code unseen; !file && std::filesystem::exists(path, unseen))
    return Error(v1::ERROR_REASON_LAKE_REFUSED, "AWS's file {} cannot be read", path);
  bool found = false;
  bool inside = false;
  size_t key_indent = std::string::npos;
  for (std::string line; std::getline(file, line);) {
    const size_t indent = line.find_first_not_of(" \t\r");
    // A line that is indented further belongs to the key above it.
    if (indent == std::string::npos || line[indent] == '#' || line[indent] == ';' ||
        indent > key_indent)
      continue;
    if (line[indent] == '[') {
      std::string section = line.substr(indent + 1, line.find(']') - indent - 1);
      absl::RemoveExtraAsciiWhitespace(&section);
      inside = section == title;
      found |= inside;
      key_indent = std::string::npos;
      continue;
    }
    key_indent = indent;
    if (!inside) continue;
    std::pair<std::string, std::string> entry = absl::StrSplit(line, absl::MaxSplits('=', 1));
    absl::StripAsciiWhitespace(&entry.first);
    absl::StripAsciiWhitespace(&entry.second);
    keys[absl::AsciiStrToLower(entry.first)] = entry.second;
  }
  return found;
}

}  // namespace

std::string Variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

std::string Profile::Setting(const std::string& variable, const std::string& key) const {
  return Variable(variable).empty() ? Get(key) : Variable(variable);
}

std::string Profile::Region() const {
  return Variable("AWS_REGION").empty() ? Setting("AWS_DEFAULT_REGION", "region")
                                        : Variable("AWS_REGION");
}

std::string Profile::EndpointOf(const std::string& service) const {
  if (absl::EqualsIgnoreCase(
          Setting("AWS_IGNORE_CONFIGURED_ENDPOINT_URLS", "ignore_configured_endpoint_urls"),
          "true"))
    return "";
  const std::string own = Variable("AWS_ENDPOINT_URL_" + service);
  return own.empty() ? Setting("AWS_ENDPOINT_URL", "endpoint_url") : own;
}

absl::StatusOr<Profile> ReadProfile(std::string name) {
  if (name.empty()) name = Variable("AWS_PROFILE");
  Profile profile{name.empty() ? "default" : name};
  const std::string config = SharedFile("AWS_CONFIG_FILE", "config");
  const std::string credentials = SharedFile("AWS_SHARED_CREDENTIALS_FILE", "credentials");
  const bool is_default = profile.name == "default";
  if (is_default) RETURN_IF_ERROR(ReadSection(config, "default", profile.keys).status());
  ASSIGN_OR_RETURN(const bool in_config,
                   ReadSection(config, "profile " + profile.name, profile.keys));
  ASSIGN_OR_RETURN(const bool in_credentials, ReadSection(credentials, profile.name, profile.keys));
  if (is_default || in_config || in_credentials) return profile;
  return Error(v1::ERROR_REASON_LAKE_REFUSED, "the AWS profile '{}' is in neither {} nor {}",
               profile.name, config, credentials);
}

}  // namespace wapgate::iceberg::aws
