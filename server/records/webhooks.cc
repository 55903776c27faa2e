#include "server/records/webhooks.h"

namespace wapgate::records {
namespace {

// Unless the stored subscription is the same, it is replaced only if it is older than `age`.
absl::Status StoreSubscription(Connection& db, const Subscription& subscription, const Param& age) {
  return db.Run(
      R"(
      INSERT INTO wapgate.webhooks AS w (webhook, kinds, datasets, address) VALUES ($1, $2, $3, $5)
      ON CONFLICT (webhook) DO UPDATE SET kinds = $2, datasets = $3, address = $5, seen_at = clock_timestamp()
      WHERE $4::interval IS NULL OR w.seen_at < now() - $4::interval
         OR (w.kinds = $2 AND w.datasets = $3 AND w.address = $5))",
      {subscription.name, subscription.kinds, subscription.datasets, age, subscription.address});
}

// Says whether the claim was still in force. If not, another replica has the webhook now.
absl::StatusOr<bool> EndClaim(Connection& db, const Delivery& delivery, absl::Duration pause,
                              int failures) {
  ASSIGN_OR_RETURN(const Rows ended,
                   db.QueryOften(R"(
      UPDATE wapgate.webhooks SET paused_until = clock_timestamp() + $3::interval, failures = $4
      WHERE webhook = $1 AND paused_until = $2)",
                                 {delivery.webhook, delivery.leased_until, pause, failures}));
  return ended.affected > 0;
}

}  // namespace

absl::Status Subscribe(Connection& db, const Subscription& subscription) {
  return StoreSubscription(db, subscription, std::nullopt);
}

absl::Status RenewSubscription(Connection& db, const Subscription& subscription) {
  return StoreSubscription(db, subscription, 3 * kRenewSubscriptionsEvery);
}

absl::StatusOr<std::map<std::string, int64_t>> ForgetRemovedWebhooks(Connection& db) {
  RETURN_IF_ERROR(db.Run("DELETE FROM wapgate.webhooks WHERE seen_at < now() - interval '1 day'"));
  // This also finds an event that was being queued while an earlier call forgot its webhook.
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      WITH lost AS (DELETE FROM wapgate.deliveries WHERE webhook NOT IN (SELECT webhook FROM wapgate.webhooks)
                    RETURNING webhook)
      SELECT webhook, count(*) FROM lost GROUP BY webhook)"));
  std::map<std::string, int64_t> lost;
  for (const Row& row : rows) lost[row.Text(0)] = row.Int(1);
  return lost;
}

absl::StatusOr<int64_t> CountRestoredEvents(Connection& db, const std::string& webhook) {
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.Query(
          "SELECT count(*) FROM wapgate.deliveries WHERE webhook = $1 AND queued_in <> tableoid",
          {webhook}));
  return rows[0].Int(0);
}

absl::StatusOr<bool> IsSwitchedOff(Connection& db, const std::string& webhook) {
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.Query("SELECT 1 FROM wapgate.webhooks WHERE webhook = $1 AND switched_off", {webhook}));
  return !rows.empty();
}

absl::StatusOr<std::optional<Delivery>> ClaimDelivery(Connection& db,
                                                      const Subscription& subscription,
                                                      absl::Duration lease) {
  const std::string& webhook = subscription.name;
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(R"(
      UPDATE wapgate.webhooks w SET paused_until = clock_timestamp() + $2::interval
      FROM (SELECT * FROM wapgate.deliveries WHERE webhook = $1 AND due_at <= now() AND queued_in = tableoid
            ORDER BY due_at LIMIT 1) d
      WHERE w.webhook = $1 AND w.paused_until <= now() AND $3 <> ALL (w.gone)
      RETURNING d.id, d.failures, w.failures, w.paused_until, d.record, d.happened_at,
                coalesce((SELECT dataset FROM wapgate.batches b WHERE b.id = d.batch), d.dataset))",
                                                  {webhook, lease, subscription.address}));
  if (rows.empty()) return std::nullopt;
  const Row& row = rows[0];
  Delivery delivery{.id = row.Text(0),
                    .webhook = webhook,
                    .failures = static_cast<int>(row.Int(1)),
                    .webhook_failures = static_cast<int>(row.Int(2)),
                    .leased_until = row.Time(3)};
  RETURN_IF_ERROR(row.Parse(4, delivery.event));
  *delivery.event.mutable_happened_at() = row.Time(5);
  delivery.event.set_dataset(row.Text(6));  // The batch's row follows a rename.
  return delivery;
}

absl::Status FinishDelivery(Connection& db, const Delivery& delivery) {
  RETURN_IF_ERROR(EndClaim(db, delivery, absl::ZeroDuration(), 0).status());
  return db.RunOften("DELETE FROM wapgate.deliveries WHERE id = $1", {delivery.id});
}

absl::Status PutOffDelivery(Connection& db, const Delivery& delivery, const Retry& retry) {
  ASSIGN_OR_RETURN(const bool held,
                   EndClaim(db, delivery, retry.webhook_pause, delivery.webhook_failures + 1));
  if (!held) return absl::OkStatus();
  return db.Run(R"(
      UPDATE wapgate.deliveries SET failures = failures + 1, due_at = coalesce(clock_timestamp() + $2::interval, due_at)
      WHERE id = $1)",
                {delivery.id, retry.event_pause ? Param(*retry.event_pause) : Param(std::nullopt)});
}

absl::Status ReleaseDelivery(Connection& db, const Delivery& delivery) {
  return EndClaim(db, delivery, absl::ZeroDuration(), delivery.webhook_failures).status();
}

absl::Status GiveUpAddress(Connection& db, const Delivery& delivery, const std::string& address) {
  RETURN_IF_ERROR(EndClaim(db, delivery, absl::ZeroDuration(), 0).status());
  return db.Run(
      "UPDATE wapgate.webhooks SET gone = gone || $2::text WHERE webhook = $1 AND $2 <> ALL (gone)",
      {delivery.webhook, address});
}

absl::StatusOr<std::vector<Backlog>> ReadBacklogs(Connection& db) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT w.webhook, count(d.id), coalesce(min(d.happened_at), statement_timestamp()), statement_timestamp(),
             w.switched_off::int
      FROM wapgate.webhooks w LEFT JOIN wapgate.deliveries d ON d.webhook = w.webhook AND d.queued_in = d.tableoid
      WHERE w.seen_at > now() - interval '5 minutes' GROUP BY w.webhook)"));
  std::vector<Backlog> backlogs;
  for (const Row& row : rows)
    backlogs.push_back(
        {row.Text(0), row.Int(1), ToTime(row.Time(3)) - ToTime(row.Time(2)), row.Int(4) != 0});
  return backlogs;
}

}  // namespace wapgate::records
