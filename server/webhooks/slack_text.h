// An event in words, in Slack's markup.
#pragma once

#include <string>

#include "wapgate/v1/gate.pb.h"

namespace wapgate::webhooks {

// Short enough for one message, however many checks there are. `link` leads to the batch.
std::string SlackText(const v1::Event& event, const std::string& link);

}  // namespace wapgate::webhooks
