// The webhooks that the replicas have, and their queues. RecordEvent fills the queues.
#pragma once

#include <map>
#include <optional>

#include "server/records/db/connection.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::records {

// Which events are queued for a webhook.
struct Subscription {
  std::string name;
  std::vector<std::string> kinds;  // in lower case, such as "rolled_back"
  std::string datasets;            // a regular expression
  std::string address = {};        // a digest, which tells one receiver from another
};

// How often a replica must renew its subscriptions.
inline constexpr absl::Duration kRenewSubscriptionsEvery = absl::Seconds(30);

// Replaces any subscription of that name, and keeps its queue.
absl::Status Subscribe(Connection& db, const Subscription& subscription);

// The same, except that it gives way to a different one that another replica still renews.
absl::Status RenewSubscription(Connection& db, const Subscription& subscription);

// Forgets the webhooks that no replica has had for a day. Returns how many events each has lost.
absl::StatusOr<std::map<std::string, int64_t>> ForgetRemovedWebhooks(Connection& db);

// The events that came with a restored dump. They are held back, since the original sends them.
absl::StatusOr<int64_t> CountRestoredEvents(Connection& db, const std::string& webhook);

// Whether the webhook's present address has answered 410. Nothing is queued for it meanwhile.
absl::StatusOr<bool> IsSwitchedOff(Connection& db, const std::string& webhook);

// An event that one replica has claimed for one webhook.
struct Delivery {
  std::string id;
  std::string webhook;
  v1::Event event;
  int failures = 0;                          // of this event
  int webhook_failures = 0;                  // of any event, since the last success
  google::protobuf::Timestamp leased_until;  // also tells this claim from a later one
};

// Claims the first event that is due, and keeps all replicas from that webhook for `lease`. Nothing
// if there is no such event, or the webhook is claimed or paused, or this address is gone.
absl::StatusOr<std::optional<Delivery>> ClaimDelivery(Connection& db,
                                                      const Subscription& subscription,
                                                      absl::Duration lease);

// The pauses after a failure.
struct Retry {
  absl::Duration webhook_pause;
  std::optional<absl::Duration> event_pause;  // Without one, the event keeps its place.
};

// Each of these ends a claim, and may be repeated.
absl::Status FinishDelivery(Connection& db, const Delivery& delivery);
absl::Status PutOffDelivery(Connection& db, const Delivery& delivery, const Retry& retry);
absl::Status ReleaseDelivery(Connection& db, const Delivery& delivery);
// No replica posts to that address again. The event keeps its place, for a later address.
absl::Status GiveUpAddress(Connection& db, const Delivery& delivery, const std::string& address);

struct Backlog {
  std::string webhook;
  int64_t events = 0;
  absl::Duration longest_wait;  // zero without events
  bool switched_off = false;
};

// Of each webhook that a replica has had in the last five minutes.
absl::StatusOr<std::vector<Backlog>> ReadBacklogs(Connection& db);

}  // namespace wapgate::records
