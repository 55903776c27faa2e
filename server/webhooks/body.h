// What a receiver is sent.
#pragma once

#include <string>

#include "wapgate/v1/gate.pb.h"

namespace wapgate::webhooks {

// JSON. It takes the event's fields one by one, so a new field is not sent until it is added here.
std::string BodyOf(const v1::Event& event, const std::string& console_url);

}  // namespace wapgate::webhooks
