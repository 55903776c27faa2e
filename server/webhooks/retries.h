// When a delivery that has failed is tried again.
#pragma once

#include "server/outbound/http_client.h"
#include "server/records/webhooks.h"

namespace wapgate::webhooks {

// `response` has the status 0 if the receiver did not answer.
records::Retry RetryAfter(const records::Delivery& failed, const outbound::Response& response);

}  // namespace wapgate::webhooks
