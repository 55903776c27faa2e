#include "server/metrics/metrics.h"

#include <unistd.h>

#include <prometheus/counter.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include "checks/contract/settings.h"
#include "common/local_user.h"
#include "server/metrics/probes.h"
#include "server/metrics/state_collector.h"

namespace wapgate::metrics {

using prometheus::Counter;
using prometheus::Family;
using prometheus::Histogram;

struct Metrics::Families {
  Families(records::Pool& database, ValuesFor shown_to)
      : pool(database), values_for(shown_to), probes(database) {}

  std::string Scrape(const Question& question) const {
    const auto shows_values = [&] {
      if (values_for != ValuesFor::kOwnUser) return values_for == ValuesFor::kEveryone;
      return RequireUser(geteuid(), question.peer, question.own).ok();
    };
    return prometheus::TextSerializer().Serialize(
        NewStateCollector(pool, registry, shows_values)->Collect());
  }

  Family<Counter>& Counting(const char* name, const char* help) const {
    return prometheus::BuildCounter().Name(name).Help(help).Register(*registry);
  }

  Counter& WebhookAttempts(const std::string& webhook, bool delivered) const {
    return webhook_attempts.Add(
        {{"webhook", webhook}, {"outcome", delivered ? "delivered" : "failed"}});
  }

  std::shared_ptr<prometheus::Registry> registry = std::make_shared<prometheus::Registry>();
  Family<Counter>& calls =
      Counting("wapgate_rpc_requests_total", "Calls that have ended, by gRPC code");
  Family<Histogram>& durations = prometheus::BuildHistogram()
                                     .Name("wapgate_rpc_duration_seconds")
                                     .Help("How long calls took")
                                     .Register(*registry);
  Family<Counter>& audits = Counting("wapgate_audits_total", "Audits recorded");
  Family<Counter>& results = Counting("wapgate_check_results_total", "Results of checks");
  Family<Counter>& rows = Counting("wapgate_published_rows_total", "Rows published");
  Family<Counter>& publications = Counting("wapgate_publications_total", "Batches published");
  Family<Counter>& webhook_attempts =
      Counting("wapgate_webhook_attempts_total", "Tries to deliver an event to a webhook");
  Counter& lock_retries = Counting("wapgate_lock_retries_total",
                                   "Times that a swap gave way and asked for its locks again")
                              .Add({});
  records::Pool& pool;
  ValuesFor values_for;
  Probes probes;
  std::unique_ptr<WebServer> web;
};

Metrics::Metrics(std::unique_ptr<Families> families) : families_(std::move(families)) {}
Metrics::~Metrics() = default;

absl::StatusOr<std::unique_ptr<Metrics>> Metrics::Serve(const std::string& address,
                                                        records::Pool& pool, ValuesFor values_for) {
  auto families = std::make_unique<Families>(pool, values_for);
  const auto answer = [&all = *families](const Question& question) {
    return all.probes.Route(question.path, [&] { return all.Scrape(question); });
  };
  ASSIGN_OR_RETURN(families->web, WebServer::Start(address, answer));
  return std::unique_ptr<Metrics>(new Metrics(std::move(families)));
}

int Metrics::port() const { return families_->web->port(); }

void Metrics::SetServing(bool serving) { families_->probes.SetServing(serving); }

void Metrics::CountCall(const std::string& method, const std::string& code, absl::Duration took) {
  static const Histogram::BucketBoundaries kSeconds = {0.005, 0.025, 0.1, 0.25, 1,
                                                       2.5,   10,    30,  120,  600};
  families_->calls.Add({{"method", method}, {"code", code}}).Increment();
  families_->durations.Add({{"method", method}}, kSeconds).Observe(absl::ToDoubleSeconds(took));
}

void Metrics::CountAudit(const v1::Batch& batch) {
  const bool passed = batch.audit().passed();
  families_->audits.Add({{"dataset", batch.dataset()}, {"verdict", "passed"}})
      .Increment(passed ? 1 : 0);
  families_->audits.Add({{"dataset", batch.dataset()}, {"verdict", "rejected"}})
      .Increment(passed ? 0 : 1);
  for (const v1::CheckResult& result : batch.audit().results()) {
    families_->results
        .Add({{"dataset", batch.dataset()},
              {"table", result.table()},
              {"check", result.name()},
              {"status", checks::YamlName(result.status())}})
        .Increment();
  }
}

void Metrics::CountPublication(const v1::Batch& batch) {
  families_->publications
      .Add({{"dataset", batch.dataset()},
            {"strategy", checks::YamlName(batch.publication().strategy())}})
      .Increment();
  for (const v1::PublishedTable& table : batch.publication().tables()) {
    families_->rows.Add({{"dataset", batch.dataset()}, {"table", table.table()}})
        .Increment(static_cast<double>(table.rows()));
  }
}

void Metrics::CountLockRetry() { families_->lock_retries.Increment(); }

void Metrics::AddWebhook(const std::string& webhook) {
  for (const bool delivered : {true, false}) families_->WebhookAttempts(webhook, delivered);
}

void Metrics::CountWebhookAttempt(const std::string& webhook, bool delivered) {
  families_->WebhookAttempts(webhook, delivered).Increment();
}

}  // namespace wapgate::metrics
