#include "client/console/alerts.h"

#include <absl/time/clock.h>

#include "client/console/links.h"
#include "client/reports/wording/words.h"
#include "common/duration.h"

namespace wapgate::console {
namespace {

// As WapgateBatchStuck in helm/wapgate/files/alerts.yaml. A test holds the two together.
constexpr absl::Duration kStuckAfter = absl::Hours(6);
constexpr absl::Duration kOutsideWriteShown = absl::Hours(24);  // As WapgateOutsideWrite.

Markup BatchesIn(const v1::DatasetStatus& status, const char* state, const std::string& label) {
  return Anchor(Link("/batches", {{"dataset", status.dataset()}, {"state", state}}), label);
}

}  // namespace

std::vector<DatasetAlert> AlertsOf(const v1::DatasetStatus& status) {
  std::vector<DatasetAlert> alerts;
  if (const int64_t count = status.rejected_batches()) {
    const std::string batches = reports::Number(count) + (count == 1 ? " batch" : " batches");
    alerts.push_back({"rejected", "failed",
                      Markup::Of("{} {} a decision.", BatchesIn(status, "rejected", batches),
                                 count == 1 ? "needs" : "need")});
  }
  if (const int64_t count = status.served_rejected_batches()) {
    alerts.push_back(
        {"served", "failed",
         Markup::Of("Readers of the tables see the rows of {} now. The signal pattern serves rows "
                    "first, and "
                    "holds back only the signal. A rollback takes them out.",
                    BatchesIn(status, "rejected",
                              count == 1 ? "a rejected batch"
                                         : reports::Number(count) + " rejected batches"))});
  }
  const google::protobuf::Timestamp& outside = status.last_outside_write_at();
  if (status.has_last_outside_write_at() &&
      absl::Now() - absl::FromUnixSeconds(outside.seconds()) < kOutsideWriteShown) {
    alerts.push_back(
        {"bypassed", "failed",
         Markup::Of("Someone has changed the served rows without the gate, which found {} at {}.",
                    Anchor(Link("/log", {{"dataset", status.dataset()}, {"kind", "outside_write"}}),
                           "the outside write"),
                    reports::Moment(outside))});
  }
  if (status.publishing_batches() > 0) {
    alerts.push_back({"unsettled", "warned",
                      Markup::Of("{} has begun, and its outcome is not yet on record.",
                                 BatchesIn(status, "publishing", "A publication"))});
  }
  if (status.stale()) {
    alerts.push_back(
        {"stale", "warned",
         Markup::Of("A publication is expected every {}, and {}.",
                    wapgate::FormatDuration(absl::Seconds(status.expect_every().seconds()) +
                                            absl::Nanoseconds(status.expect_every().nanos())),
                    status.has_last_published_at()
                        ? "the last was at " + reports::Moment(status.last_published_at())
                        : "there has been none")});
  }
  const auto add_if_stuck = [&](int64_t seconds, const char* state, const char* awaited) {
    const absl::Duration wait = absl::Seconds(seconds);
    if (wait <= kStuckAfter) return;
    alerts.push_back(
        {"stuck", "warned",
         Markup::Of("{} has waited {} to be {}.", BatchesIn(status, state, "A batch"),
                    wapgate::FormatDuration(absl::Trunc(wait, absl::Minutes(1))), awaited)});
  };
  add_if_stuck(status.oldest_staging().seconds(), "staging", "audited");
  add_if_stuck(status.oldest_passed().seconds(), "passed", "published");
  return alerts;
}

Markup StuckNote(const v1::Batch& batch) {
  const bool staging = batch.state() == v1::BATCH_STATE_STAGING;
  if (!staging && batch.state() != v1::BATCH_STATE_PASSED) return {};
  const absl::Duration wait =
      absl::Now() -
      absl::FromUnixSeconds((staging ? batch.created_at() : batch.audit().audited_at()).seconds());
  if (wait <= kStuckAfter) return {};
  return Markup::Of("{} has waited {} to be {}. ", Pill("warned", "stuck"),
                    wapgate::FormatDuration(absl::Trunc(wait, absl::Minutes(1))),
                    staging ? "audited" : "published");
}

Markup Paragraphs(const std::vector<DatasetAlert>& alerts) {
  Markup out;
  for (const DatasetAlert& alert : alerts) {
    out.Add("<p>{} {}</p>\n", Pill(alert.tone, alert.word), alert.text);
  }
  return out;
}

}  // namespace wapgate::console
