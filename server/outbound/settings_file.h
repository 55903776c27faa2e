// The YAML files that hold other services' addresses and credentials. An error names the line, and
// never quotes the file.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include <yaml-cpp/yaml.h>

#include "common/status.h"

namespace wapgate::outbound {

// Hands the file's root to `read`. Errors begin with `label`.
absl::Status ReadSettingsFile(const std::string& path, const std::string& label,
                              const std::function<absl::Status(const YAML::Node&)>& read);

// An error at the line of `node`.
absl::Status Fault(const YAML::Node& node, const std::string& what);

// It must be a mapping whose keys are text, each used once. Messages call it `what`.
absl::Status RequireMapping(const YAML::Node& node, const std::string& what);

using KeyReader = std::function<absl::Status(const YAML::Node& key, const YAML::Node& value)>;
using KeyReaders = std::map<std::string, KeyReader>;

// Gives each entry of a mapping to the reader of its key, and refuses any other key.
absl::Status ReadKeys(const YAML::Node& node, const std::string& what, const KeyReaders& readers);

// Reads one line of text that is not empty.
KeyReader LineInto(std::string& line);

// Reads the path of a file that has content. A relative one starts at `folder`.
KeyReader PathInto(std::string& path, const std::filesystem::path& folder = {});

// The token in a file, without the white space around it. An error is LAKE_UNAVAILABLE, since
// whoever renews the token may be writing the file.
absl::StatusOr<std::string> ReadTokenFile(const std::string& path);

}  // namespace wapgate::outbound
