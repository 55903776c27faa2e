// The log of who did what. Each event is stored in the transaction of the change that it tells of.
#pragma once

#include <optional>

#include "server/records/db/connection.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::records {

// The `batch` of an event of the contract.
inline constexpr int64_t kNoBatch = 0;

// For what is happening now. An event without a time gets the database's. It is also queued for
// each webhook that wants it.
absl::Status RecordEvent(Connection& db, int64_t batch, const v1::Event& event);

// For what is on record elsewhere already: a version of a contract, or what a migration finds.
// Does nothing if the log has it.
absl::Status RecordPastEvent(Connection& db, int64_t batch, const v1::Event& event);

// For a trial, whose dataset need not exist. Only each actor's latest thousand are kept.
absl::Status RecordTrial(Connection& db, const v1::Event& event);

// Those that `filter` asks for, newest first, after the event at `before`. Stops early once the
// events are large.
struct EventPlace {
  google::protobuf::Timestamp time;
  int64_t id = 0;
};
struct EventPage {
  std::vector<v1::Event> events;
  bool more = false;
};
absl::StatusOr<EventPage> ListEvents(Connection& db, const v1::ListEventsRequest& filter,
                                     const std::optional<EventPlace>& before, int limit);

}  // namespace wapgate::records
