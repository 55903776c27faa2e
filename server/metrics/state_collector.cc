#include "server/metrics/state_collector.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include <absl/strings/numbers.h>
#include <absl/time/clock.h>
#include <google/protobuf/util/message_differencer.h>
#include <prometheus/metric_family.h>

#include "checks/contract/settings.h"
#include "common/duration.h"
#include "server/access/disclosure.h"
#include "server/gate/sensitive.h"
#include "server/log.h"
#include "server/records/dataset_summaries.h"
#include "server/records/webhooks.h"

namespace wapgate::metrics {
namespace {

// Well within Prometheus's usual ten seconds, so that the counters still arrive.
constexpr std::chrono::seconds kScrapePatience{4};

using Labels = std::vector<prometheus::ClientMetric::Label>;

class Gauges {
 public:
  template <typename Number>
  void Set(const char* name, const char* help, Labels labels, Number value) {
    prometheus::MetricFamily& family = families_[name];
    family.name = name;
    family.help = help;
    family.type = prometheus::MetricType::Gauge;
    prometheus::ClientMetric& metric = family.metric.emplace_back();
    metric.label = std::move(labels);
    metric.gauge.value = static_cast<double>(value);
  }

  std::vector<prometheus::MetricFamily> Take() {
    std::vector<prometheus::MetricFamily> all;
    all.reserve(families_.size());
    for (auto& [name, family] : families_) all.push_back(std::move(family));
    return all;
  }

 private:
  std::map<std::string, prometheus::MetricFamily> families_;
};

double UnixSeconds(absl::Time time) { return absl::ToDoubleSeconds(time - absl::UnixEpoch()); }

bool MeasureAlike(v1::Check a, v1::Check b) {
  a.clear_export_value();
  b.clear_export_value();
  return google::protobuf::util::MessageDifferencer::Equals(a, b);
}

// Leaves a result whole only if the current contract exports the very check that gave it.
void KeepExported(const v1::Contract& current, const v1::Contract& audited, v1::Audit& audit) {
  for (v1::CheckResult& result : *audit.mutable_results()) {
    const v1::Check* check = checks::FindCheck(current, result.table(), result.name());
    if (check != nullptr && check->export_value()) {
      const v1::Check* then = checks::FindCheck(audited, result.table(), result.name());
      if (then != nullptr && MeasureAlike(*then, *check)) continue;
    }
    access::WithholdValues(result);
  }
}

void AddAudit(const std::string& dataset, const v1::Audit& audit, Gauges& gauges) {
  gauges.Set("wapgate_last_audit_passed", "Whether the latest audit passed", {{"dataset", dataset}},
             audit.passed());
  gauges.Set("wapgate_last_audit_timestamp_seconds", "When the latest audit was recorded",
             {{"dataset", dataset}}, UnixSeconds(records::ToTime(audit.audited_at())));
  for (const v1::AuditedTable& table : audit.tables()) {
    const Labels labels = {{"dataset", dataset}, {"table", table.table()}};
    gauges.Set("wapgate_last_audit_rows", "Rows that the latest audit judged", labels,
               table.rows());
    gauges.Set("wapgate_last_audit_quarantined_rows", "Rows that the latest audit found set aside",
               labels, table.rows_quarantined());
  }
  // One of the gate's own rules can have a result at two stages; the later one stands.
  std::map<std::pair<std::string, std::string>, const v1::CheckResult*> results;
  for (const v1::CheckResult& result : audit.results())
    results[{result.table(), result.name()}] = &result;
  for (const auto& [key, result] : results) {
    Labels labels = {{"dataset", dataset}, {"table", key.first}, {"check", key.second}};
    const auto number = [&](const char* name, const char* help, const std::string& text) {
      if (double value = 0; absl::SimpleAtod(text, &value)) gauges.Set(name, help, labels, value);
    };
    number("wapgate_check_value", "What a check observed in the latest audit", result->observed());
    number("wapgate_check_min", "The least value that passed in the latest audit", result->min());
    number("wapgate_check_max", "The greatest value that passed in the latest audit",
           result->max());
    labels.push_back({"status", checks::YamlName(result->status())});
    gauges.Set("wapgate_check_status", "1 for a check's status in the latest audit", labels, 1);
    labels.back() = {"kind", result->kind()};
    gauges.Set("wapgate_check_info", "1 for a check's kind in the latest audit", labels, 1);
  }
}

void AddDataset(records::DatasetSummary& summary, Gauges& gauges) {
  const std::string& name = summary.contract.dataset();
  const Labels dataset = {{"dataset", name}};
  gauges.Set("wapgate_generation", "Publications and rollbacks so far", dataset,
             summary.generation);
  gauges.Set("wapgate_unresolved_rejections",
             "Rejected batches that are not retried, published or discarded", dataset,
             summary.batches["rejected"]);
  for (int state = v1::BATCH_STATE_STAGING; state <= v1::BatchState_MAX; ++state) {
    const std::string label = checks::YamlName(static_cast<v1::BatchState>(state));
    gauges.Set("wapgate_batches", "Batches, by the state of their latest attempt",
               {{"dataset", name}, {"state", label}}, summary.batches[label]);
  }
  for (const auto& [state, age] :
       {std::pair("staging", summary.oldest_staging), std::pair("passed", summary.oldest_passed)}) {
    gauges.Set("wapgate_oldest_batch_age_seconds",
               "The longest that a batch has been waiting in this state, or 0 if none is",
               {{"dataset", name}, {"state", state}}, absl::ToDoubleSeconds(age));
  }
  gauges.Set("wapgate_approval_wait_seconds",
             "The longest that a batch has been waiting for approval, or 0 if none is", dataset,
             absl::ToDoubleSeconds(summary.oldest_waiting));
  gauges.Set("wapgate_first_apply_timestamp_seconds", "When the first contract was applied",
             dataset, UnixSeconds(summary.first_apply));
  if (const auto every = ParseDuration(summary.contract.expect_every())) {
    gauges.Set("wapgate_expect_every_seconds", "The contract's expect_every", dataset,
               absl::ToDoubleSeconds(*every));
  }
  if (summary.last_publish) {
    gauges.Set("wapgate_last_publish_timestamp_seconds",
               "When the latest batch that is still served was published", dataset,
               UnixSeconds(*summary.last_publish));
  }
  gauges.Set("wapgate_outside_writes", "Changes that bypassed the gate and were found in a lake",
             dataset, summary.outside_writes);
  gauges.Set("wapgate_last_outside_write_timestamp_seconds",
             "When the gate last found such a change, or 0 if it never has", dataset,
             UnixSeconds(summary.last_outside_write.value_or(absl::UnixEpoch())));
  if (summary.last_audit) AddAudit(name, *summary.last_audit, gauges);
}

void AddBacklog(const records::Backlog& backlog, Gauges& gauges) {
  const Labels webhook = {{"webhook", backlog.webhook}};
  gauges.Set("wapgate_webhook_pending_events", "Events that the receiver has not taken yet",
             webhook, backlog.events);
  gauges.Set("wapgate_webhook_oldest_pending_age_seconds",
             "The longest that such an event has been waiting, or 0 if none is", webhook,
             absl::ToDoubleSeconds(backlog.longest_wait));
  gauges.Set("wapgate_webhook_switched_off",
             "Whether the receiver has answered 410, and gets no more", webhook,
             backlog.switched_off);
}

// Any replica may have dropped or renamed a dataset that this one has counted.
void KeepOnly(const std::vector<records::DatasetSummary>& datasets,
              std::vector<prometheus::MetricFamily>& families) {
  std::set<std::string> names;
  for (const records::DatasetSummary& summary : datasets) names.insert(summary.contract.dataset());
  const auto has_ended = [&](const prometheus::ClientMetric::Label& label) {
    return label.name == "dataset" && !names.contains(label.value);
  };
  for (prometheus::MetricFamily& family : families) {
    std::erase_if(family.metric, [&](const prometheus::ClientMetric& metric) {
      return std::ranges::any_of(metric.label, has_ended);
    });
  }
}

class StateCollector : public prometheus::Collectable {
 public:
  StateCollector(records::Pool& pool, std::shared_ptr<prometheus::Collectable> counters,
                 std::function<bool()> shows_values)
      : pool_(pool), counters_(std::move(counters)), shows_values_(std::move(shows_values)) {}

  std::vector<prometheus::MetricFamily> Collect() const override {
    std::vector<prometheus::MetricFamily> all = counters_->Collect();
    Gauges gauges;
    const records::Pool::Use use = pool_.use();
    gauges.Set("wapgate_pool_size", "The most database connections", {}, use.size);
    gauges.Set("wapgate_pool_in_use", "Database connections in use", {}, use.busy);
    gauges.Set("wapgate_pool_waiting", "Calls that wait for a database connection", {},
               use.waiting);

    std::vector<records::DatasetSummary> datasets;
    std::vector<records::Backlog> backlogs;
    const absl::Status read =
        pool_.TransactWithin(kScrapePatience, [&](records::Connection& db) -> absl::Status {
          ASSIGN_OR_RETURN(datasets, records::ReadDatasetSummaries(db, records::Latest::kAudit));
          ASSIGN_OR_RETURN(backlogs, records::ReadBacklogs(db));
          RETURN_IF_ERROR(gate::MaskSummaries(db, datasets));
          if (shows_values_()) return absl::OkStatus();
          for (records::DatasetSummary& summary : datasets) {
            if (summary.last_audit)
              KeepExported(summary.contract, summary.audited_contract(), *summary.last_audit);
          }
          return absl::OkStatus();
        });
    gauges.Set("wapgate_state_collector_up", "Whether the summary could be read from the database",
               {}, read.ok());
    if (read.ok()) {
      for (records::DatasetSummary& summary : datasets) AddDataset(summary, gauges);
      for (const records::Backlog& backlog : backlogs) AddBacklog(backlog, gauges);
      KeepOnly(datasets, all);
    } else {
      Log(LogLevel::kWarn, "cannot read the summary for /metrics", {{"error", MessageOf(read)}});
    }
    for (prometheus::MetricFamily& family : gauges.Take()) all.push_back(std::move(family));
    return all;
  }

 private:
  records::Pool& pool_;
  const std::shared_ptr<prometheus::Collectable> counters_;
  const std::function<bool()> shows_values_;
};

}  // namespace

std::shared_ptr<prometheus::Collectable> NewStateCollector(
    records::Pool& pool, std::shared_ptr<prometheus::Collectable> counters,
    std::function<bool()> shows_values) {
  return std::make_shared<StateCollector>(pool, std::move(counters), std::move(shows_values));
}

}  // namespace wapgate::metrics
