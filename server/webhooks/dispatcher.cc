#include "server/webhooks/dispatcher.h"

#include <random>

#include <absl/time/clock.h>

#include "common/duration.h"
#include "server/log.h"
#include "server/webhooks/body.h"
#include "server/webhooks/retries.h"
#include "server/webhooks/signature.h"

namespace wapgate::webhooks {
namespace {

using records::Connection;

constexpr absl::Duration kAnswerTimeout = absl::Seconds(15);
constexpr absl::Duration kLease = absl::Seconds(20);  // a request, and recording its outcome
constexpr size_t kLongestAnswerBytes = 64 << 10;
constexpr long kGoneStatus = 410;  // The receiver wants no more, ever.

// After Stop, a receiver has this long to answer, so that a restart seldom sends an event twice.
constexpr absl::Duration kReceiverGrace = absl::Milliseconds(250);
// And the database has this long to record the outcome.
constexpr absl::Duration kDatabaseGrace = absl::Seconds(2);

// It varies, or a replica that cannot reach a receiver would be the first to look after each pause.
absl::Duration TimeBetweenLooks() {
  thread_local std::minstd_rand random(std::random_device{}());
  return absl::Milliseconds(std::uniform_int_distribution(200, 600)(random));
}

// Of an answer only the status is told, since its body or headers may repeat the URL.
std::string DescribeFailure(const outbound::Exchange& exchange) {
  const long status = exchange.response.status;
  if (status < 200) return exchange.cause;
  return fmt::format("HTTP {}{}", status, status / 100 == 3 ? ", and no redirect is followed" : "");
}

void LogSwitchedOff(const std::string& webhook) {
  Log(LogLevel::kWarn, "webhook switched off",
      {{"webhook", webhook},
       {"error", "HTTP 410"},
       {"to_switch_it_on", "give it another url or another name"}});
}

}  // namespace

absl::StatusOr<std::unique_ptr<Dispatcher>> Dispatcher::Start(records::Pool& pool,
                                                              std::vector<Webhook> hooks,
                                                              Options options) {
  for (const Webhook& hook : hooks) {
    int64_t restored = 0;
    bool off = false;
    const auto subscribe = [&](Connection& db) -> absl::Status {
      ASSIGN_OR_RETURN(restored, records::CountRestoredEvents(db, hook.subscription.name));
      RETURN_IF_ERROR(records::Subscribe(db, hook.subscription));
      ASSIGN_OR_RETURN(off, records::IsSwitchedOff(db, hook.subscription.name));
      return absl::OkStatus();
    };
    RETURN_IF_ERROR(pool.Transact([] { return false; }, subscribe));
    if (off) LogSwitchedOff(hook.subscription.name);
    if (restored == 0) continue;
    Log(LogLevel::kWarn, "events from a restored dump are held back",
        {{"webhook", hook.subscription.name},
         {"events", std::to_string(restored)},
         {"to_send_them", OwnSql("UPDATE wapgate.deliveries SET queued_in = DEFAULT")}});
  }
  return std::unique_ptr<Dispatcher>(new Dispatcher(pool, std::move(hooks), std::move(options)));
}

Dispatcher::Dispatcher(records::Pool& pool, std::vector<Webhook> hooks, Options options)
    : pool_(pool), hooks_(std::move(hooks)), options_(std::move(options)) {
  for (const Webhook& hook : hooks_) threads_.emplace_back([this, &hook] { Work(hook); });
  threads_.emplace_back([this] { Sweep(); });
}

Dispatcher::~Dispatcher() {
  Stop();
  for (std::thread& thread : threads_) thread.join();
}

void Dispatcher::Stop() {
  if (stopping_.HasBeenNotified()) return;
  stopped_at_ = absl::Now();
  stopping_.Notify();
}

bool Dispatcher::HasStoppedFor(absl::Duration time) const {
  return stopping_.HasBeenNotified() && absl::Now() - stopped_at_ >= time;
}

absl::Status Dispatcher::Transact(const records::Pool::Body& body) {
  const std::lock_guard lock(connection_);
  if (HasStoppedFor(kDatabaseGrace)) return absl::CancelledError("the server is stopping");
  return pool_.Transact([this] { return HasStoppedFor(kDatabaseGrace); }, body);
}

void Dispatcher::Work(const Webhook& hook) {
  const std::string& name = hook.subscription.name;
  outbound::HttpClient client(hook.ca_file, kLongestAnswerBytes);
  absl::Time renewed_at = absl::Now();
  // It is kept until it has been committed, so that an outage of the database repeats no event.
  records::Pool::Body record_outcome;

  // Takes one step, and says whether the next can follow at once.
  const auto step = [&]() -> absl::StatusOr<bool> {
    if (record_outcome) {
      RETURN_IF_ERROR(Transact(record_outcome));
      record_outcome = nullptr;
      return true;
    }
    const bool renew =
        absl::AbsDuration(absl::Now() - renewed_at) > records::kRenewSubscriptionsEvery;
    std::optional<records::Delivery> delivery;
    RETURN_IF_ERROR(Transact([&](Connection& db) {
      if (renew) RETURN_IF_ERROR(records::RenewSubscription(db, hook.subscription));
      ASSIGN_OR_RETURN(delivery, records::ClaimDelivery(db, hook.subscription, kLease));
      return absl::OkStatus();
    }));
    if (renew) renewed_at = absl::Now();
    if (delivery) record_outcome = Attempt(hook, client, *delivery);
    return delivery.has_value();
  };

  absl::Status logged;
  while (!stopping_.HasBeenNotified() || record_outcome) {
    const absl::StatusOr<bool> more = step();
    if (!more.ok() && more.status() != logged) {
      Log(LogLevel::kWarn, "cannot reach a webhook's queue",
          {{"webhook", name}, {"error", MessageOf(more.status())}});
    }
    logged = more.status();
    if (!more.value_or(false) && stopping_.WaitForNotificationWithTimeout(TimeBetweenLooks()))
      return;
  }
}

// Sends the event once. Returns the transaction that records how that went.
records::Pool::Body Dispatcher::Attempt(const Webhook& hook, outbound::HttpClient& client,
                                        const records::Delivery& delivery) {
  const std::string id = "msg_" + delivery.id;
  outbound::Request request{
      .method = "POST", .url = hook.url, .body = BodyOf(delivery.event, options_.console_url)};
  request.headers = SignedHeaders(id, absl::Now(), request.body, hook.keys);
  request.headers.emplace_back("Content-Type: application/json");
  const outbound::Exchange exchange =
      client.Send(request, kAnswerTimeout, [this] { return HasStoppedFor(kReceiverGrace); });

  // The status decides, whatever became of the rest of the answer.
  const bool delivered = exchange.response.ok();
  if (!delivered && exchange.end == outbound::Exchange::End::kCancelled)
    return [=](Connection& db) { return records::ReleaseDelivery(db, delivery); };
  options_.attempted(delivery.webhook, delivered);
  LogFields fields = {{"webhook", delivery.webhook},
                      {"id", id},
                      {"dataset", delivery.event.dataset()},
                      {"batch_id", delivery.event.batch_id()},
                      {"try", std::to_string(delivery.failures + 1)}};
  if (delivered) {
    Log(LogLevel::kInfo, "webhook delivered", fields);
    return [=](Connection& db) { return records::FinishDelivery(db, delivery); };
  }
  if (exchange.response.status == kGoneStatus) {
    LogSwitchedOff(delivery.webhook);
    return [delivery, &hook](Connection& db) {
      return records::GiveUpAddress(db, delivery, hook.subscription.address);
    };
  }
  const records::Retry retry = RetryAfter(delivery, exchange.response);
  fields.emplace_back("error", DescribeFailure(exchange));
  fields.emplace_back(
      "pause", wapgate::FormatDuration(std::max(retry.webhook_pause,
                                                retry.event_pause.value_or(absl::ZeroDuration()))));
  Log(LogLevel::kWarn, "webhook failed", fields);
  return [=](Connection& db) { return records::PutOffDelivery(db, delivery, retry); };
}

// It begins with a wait. After a long outage, that lets the other replicas start and name theirs.
void Dispatcher::Sweep() {
  while (!stopping_.WaitForNotificationWithTimeout(options_.sweep_interval)) {
    std::map<std::string, int64_t> lost;
    const absl::Status status = Transact([&](Connection& db) {
      // The database may have been out of reach, or have been restored, since they were renewed.
      for (const Webhook& hook : hooks_)
        RETURN_IF_ERROR(records::RenewSubscription(db, hook.subscription));
      ASSIGN_OR_RETURN(lost, records::ForgetRemovedWebhooks(db));
      return absl::OkStatus();
    });
    if (!status.ok()) {
      Log(LogLevel::kWarn, "cannot look for removed webhooks", {{"error", MessageOf(status)}});
      continue;
    }
    for (const auto& [webhook, events] : lost) {
      Log(LogLevel::kWarn, "dropped the events of a removed webhook",
          {{"webhook", webhook}, {"events", std::to_string(events)}});
    }
  }
}

}  // namespace wapgate::webhooks
