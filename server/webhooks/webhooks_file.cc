#include "server/webhooks/webhooks_file.h"

#include <algorithm>
#include <fstream>
#include <set>

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

#include "common/address.h"
#include "common/digest.h"
#include "server/outbound/settings_file.h"
#include "server/outbound/url.h"
#include "server/webhooks/patterns.h"
#include "server/webhooks/signature.h"

namespace wapgate::webhooks {
namespace {

using outbound::Fault;
using YAML::Node;

constexpr const char* kSentKinds[] = {"rejected", "published", "overridden",   "rolled_back",
                                      "waiting",  "approved",  "outside_write"};
constexpr size_t kLongestWebhookName = 63;

// The items of a list. One value stands for a list of it.
absl::StatusOr<std::vector<Node>> ItemsOf(const Node& key, const Node& value) {
  if (value.IsScalar()) return std::vector{value};
  if (!value.IsSequence() || value.size() == 0)
    return Fault(key, key.Scalar() + " must be a list that is not empty; leave it out for all");
  return std::vector<Node>(value.begin(), value.end());
}

absl::Status ReadUrl(const Node& key, const Node& value, std::string& text) {
  RETURN_IF_ERROR(outbound::LineInto(text)(key, value));
  const auto url = outbound::Url::Parse(text);
  if (!url) return Fault(key, "url must be an http or https address");
  if (url->has_credentials && !url->is_https && !IsLoopback(url->host))
    return Fault(key, "url must be https, since it has a user or a password");
  return absl::OkStatus();
}

// Without the user and password, which could be guessed from a digest.
std::string DigestOfAddress(std::string url) {
  const size_t start = url.find_first_not_of('/', url.find(':') + 1);
  const size_t at = url.rfind('@', url.find_first_of("/?#", start));
  if (at != std::string::npos) url.erase(start, at + 1 - start);
  return Digest::Of(url);
}

absl::Status ReadKinds(const Node& key, const Node& value, std::vector<std::string>& kinds) {
  ASSIGN_OR_RETURN(const std::vector<Node> items, ItemsOf(key, value));
  kinds.clear();
  for (const Node& item : items) {
    if (std::ranges::count(kSentKinds, item.Scalar()) == 0)
      return Fault(item, "each of events must be one of " + absl::StrJoin(kSentKinds, ", "));
    kinds.push_back(item.Scalar());
  }
  return absl::OkStatus();
}

absl::Status ReadPatterns(const Node& key, const Node& value, std::string& regex) {
  ASSIGN_OR_RETURN(const std::vector<Node> items, ItemsOf(key, value));
  std::set<std::string> choices;
  for (const Node& item : items) {
    const std::optional<std::string> choice = RegexOfPattern(item.Scalar());
    if (!choice)
      return Fault(item, "no dataset could match this pattern; give a list like [orders, 'eu_*']");
    choices.insert(*choice);
  }
  regex = "^(?:" + absl::StrJoin(choices, "|") + ")$";
  return absl::OkStatus();
}

absl::Status ReadSecrets(const Node& key, const Node& value, const std::filesystem::path& folder,
                         std::vector<std::string>& keys) {
  std::string path;
  RETURN_IF_ERROR(outbound::PathInto(path, folder)(key, value));
  std::ifstream file(path);
  int number = 1;
  for (std::string line; std::getline(file, line); ++number) {
    absl::StripAsciiWhitespace(&line);
    if (line.empty()) continue;
    const std::optional<std::string> secret = KeyOfSecret(line);
    if (!secret) {
      return Fault(key, fmt::format("line {} of the secret_file must be whsec_ and at least {} "
                                    "bytes in base64, such as `openssl rand -base64 32` makes",
                                    number, kShortestKeyBytes));
    }
    keys.push_back(*secret);
  }
  return keys.empty() ? Fault(key, "the secret_file holds no secret") : absl::OkStatus();
}

absl::StatusOr<Webhook> ReadWebhook(const Node& key, const Node& node,
                                    const std::filesystem::path& folder) {
  const std::string& name = key.Scalar();
  if (name.empty() || name.size() > kLongestWebhookName ||
      name.find_first_not_of(kNameCharacters) != std::string::npos) {
    return Fault(key, "a webhook needs a name of up to 63 letters, digits, _, - and .");
  }
  const absl::Status no_url = Fault(key, "a webhook needs a url, as in NAME: {url: ADDRESS}");
  if (!node.IsMap()) return no_url;
  Webhook hook{.subscription = {name, {std::begin(kSentKinds), std::end(kSentKinds)}, "^"}};
  records::Subscription& wanted = hook.subscription;
  RETURN_IF_ERROR(outbound::ReadKeys(
      node, "a webhook",
      {{"url", [&](auto& at, auto& value) { return ReadUrl(at, value, hook.url); }},
       {"events", [&](auto& at, auto& value) { return ReadKinds(at, value, wanted.kinds); }},
       {"datasets",
        [&](auto& at, auto& value) { return ReadPatterns(at, value, wanted.datasets); }},
       {"secret_file",
        [&](auto& at, auto& value) { return ReadSecrets(at, value, folder, hook.keys); }},
       {"ca_file", outbound::PathInto(hook.ca_file, folder)}}));
  if (hook.url.empty()) return no_url;
  wanted.address = DigestOfAddress(hook.url);
  return hook;
}

}  // namespace

absl::StatusOr<std::vector<Webhook>> ReadWebhooks(const std::string& path) {
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  std::vector<Webhook> hooks;
  RETURN_IF_ERROR(outbound::ReadSettingsFile(path, "--webhooks-file", [&](const Node& root) {
    // An empty file is more often a failed export than a wish to tell nobody.
    if (root.IsNull()) return Fault(root, "the file names no webhook; to have none, write {}");
    RETURN_IF_ERROR(outbound::RequireMapping(root, "the file, with a key for each webhook,"));
    for (const auto& entry : root) {
      ASSIGN_OR_RETURN(Webhook hook, ReadWebhook(entry.first, entry.second, folder));
      hooks.push_back(std::move(hook));
    }
    return absl::OkStatus();
  }));
  return hooks;
}

}  // namespace wapgate::webhooks
