#include "server/webhooks/retries.h"

#include <algorithm>

namespace wapgate::webhooks {
namespace {

constexpr absl::Duration kLongestWebhookPause = absl::Seconds(16);
constexpr absl::Duration kLongestEventPause = absl::Minutes(1);
constexpr absl::Duration kLongestRetryAfter = absl::Minutes(10);
constexpr int kRetriesInPlace = 4;

absl::Duration Doubling(int earlier_failures, absl::Duration longest) {
  return std::min(absl::Seconds(1 << std::clamp(earlier_failures, 0, 16)), longest);
}

bool BlamesTheEvent(long status) { return status == 400 || status == 413 || status == 422; }

}  // namespace

// The whole webhook pauses, so a receiver that is down gets few requests however long its queue is,
// and a short outage keeps the order. But the fault may lie with one event, so an event that goes
// on failing lets the others pass.
records::Retry RetryAfter(const records::Delivery& failed, const outbound::Response& response) {
  const absl::Duration asked =
      std::clamp(response.retry_after, absl::ZeroDuration(), kLongestRetryAfter);
  const absl::Duration own = Doubling(failed.failures, kLongestEventPause);
  if (BlamesTheEvent(response.status)) return {asked, own};
  records::Retry retry{std::max(asked, Doubling(failed.webhook_failures, kLongestWebhookPause))};
  if (failed.failures >= kRetriesInPlace && response.status != 429) retry.event_pause = own;
  return retry;
}

}  // namespace wapgate::webhooks
