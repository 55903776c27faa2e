// The webhooks file: who is told of which events.
#pragma once

#include <string>
#include <vector>

#include "server/records/webhooks.h"

namespace wapgate::webhooks {

// Only the subscription may be stored or shown. A URL is often all that it takes to post there.
struct Webhook {
  records::Subscription subscription;
  std::string url;
  std::string ca_file;
  std::vector<std::string> keys;  // to sign with
};

// An error names the line, and quotes neither the file nor its path.
absl::StatusOr<std::vector<Webhook>> ReadWebhooks(const std::string& path);

}  // namespace wapgate::webhooks
