#include "server/records/erasure.h"

#include <algorithm>

#include <google/protobuf/util/message_differencer.h>

#include "checks/anomaly/profile.pb.h"
#include "checks/groups.h"
#include "checks/rules.h"
#include "common/digest.h"
#include "server/records/changes.h"
#include "server/records/drop_and_rename.h"
#include "server/records/parts.h"
#include "server/records/past_audits.h"

namespace wapgate::records {
namespace {

using google::protobuf::util::MessageDifferencer;

constexpr char kErasedText[] = "(erased, since it could quote a row)";
constexpr float kCrowd = 10;
constexpr float kLeastSpread = 1e-9F;  // Equal values leave a rounding error.

void EraseText(std::string& text) {
  if (!text.empty()) text = kErasedText;
}

// An allow-list: the counts, and what the contract says.
v1::CheckResult OnlyCounts(const v1::CheckResult& result) {
  v1::CheckResult kept;
  kept.set_name(result.name());
  kept.set_table(result.table());
  kept.set_kind(result.kind());
  kept.set_status(result.status());
  kept.set_stage(result.stage());
  kept.set_on_fail(result.on_fail());
  kept.set_failures(result.failures());
  kept.set_rows_checked(result.rows_checked());
  kept.set_rows_unknown(result.rows_unknown());
  kept.set_offenders_digest(result.offenders_digest());
  kept.set_bounds_from_query(result.bounds_from_query());
  *kept.mutable_group_by() = result.group_by();
  *kept.mutable_columns() = result.columns();
  if (!result.message().empty()) kept.set_message(kErasedText);
  for (const int64_t count : {result.failures(), result.rows_checked()}) {
    if (result.observed() == std::to_string(count)) kept.set_observed(result.observed());
  }
  if (!result.bounds_from_query() && !checks::IsRule(result)) {
    kept.set_expected(result.expected());
    kept.set_min(result.min());
    kept.set_max(result.max());
  }
  return kept;
}

// What describes a crowd stays, so that `anomaly` goes on judging. A mean of a few rows, or of
// equal ones, may be one person's value.
void KeepShares(checks::anomaly::Profile& profile) {
  const auto drop_values = [](auto& figures) {
    const auto may_be_a_value = [](const checks::anomaly::Figure& figure) {
      switch (figure.statistic()) {
        case v1::STATISTIC_MAGNITUDE:
        case v1::STATISTIC_RATIO:
          return figure.count() < kCrowd || figure.deviation() < kLeastSpread;
        case v1::STATISTIC_AGE:
        case v1::STATISTIC_NEWEST_AGE:
          return figure.count() < kCrowd;
        default:
          return false;
      }
    };
    figures.erase(std::remove_if(figures.begin(), figures.end(), may_be_a_value), figures.end());
  };
  drop_values(*profile.mutable_figures());
  for (checks::anomaly::ColumnProfile& column : *profile.mutable_columns()) {
    column.clear_whole_numbers();
    drop_values(*column.mutable_figures());
  }
}

template <typename Tables>
void ErasePartitions(Tables& tables) {
  for (auto& table : tables) table.clear_partitions();
}

// What publishing needs stays in an audit that `is_current`. It is of rows that are still staged.
void EraseFrom(Audit& record, bool is_current) {
  v1::Audit& audit = *record.mutable_audit();
  for (v1::CheckResult& result : *audit.mutable_results()) {
    v1::CheckResult kept = OnlyCounts(result);
    // By this, an override or an approval knows the failure again.
    if (is_current && checks::HoldsBack(result)) {
      kept.set_observed_digest(kept.observed() == result.observed()
                                   ? result.observed_digest()
                                   : Digest::Of(result.observed()));
    }
    result = std::move(kept);
  }
  ErasePartitions(*audit.mutable_tables());
  for (Volume& volume : *record.mutable_volumes()) {
    // A group without rows is known only from earlier batches.
    auto& groups = *volume.mutable_groups();
    for (auto group = groups.begin(); group != groups.end();)
      group = is_current && group->second > 0 ? std::next(group) : groups.erase(group);
    if (!is_current) volume.clear_profile();
  }
  if (is_current) return;
  for (AuditedRows& rows : *record.mutable_tables()) {
    rows.clear_bounds();
    rows.clear_key_ranges();
  }
}

void EraseFrom(v1::Part& part) {
  EraseText(*part.mutable_refusal());
  part.clear_folder_values();
  // Without a header, a file's first row is taken for one.
  for (std::string& name : *part.mutable_extra_columns()) name = "(erased)";
  for (v1::SkippedLine& line : *part.mutable_skipped_lines()) EraseText(*line.mutable_text());
}

void EraseFrom(Publication& record) {
  v1::Publication& publication = *record.mutable_publication();
  if (!publication.undo_kept()) record.clear_undo();
  EraseText(*publication.mutable_override_reason());
  EraseText(*publication.mutable_approval_comment());
  ErasePartitions(*publication.mutable_tables());
}

// Stores the record if `erase` changes it, and then sets `changed`.
template <typename Record, typename Erase, typename Store>
absl::Status Rewrite(const Record& record, bool& changed, const Erase& erase, const Store& store) {
  Record erased = record;
  erase(erased);
  if (MessageDifferencer::Equivalent(record, erased)) return absl::OkStatus();
  changed = true;
  return store(erased);
}

absl::StatusOr<int64_t> EraseReports(Connection& db, const Rows& attempts, Uploads uploads) {
  int64_t reports = 0;
  for (const Row& attempt : attempts) {
    const int64_t id = attempt.Int(0);
    ASSIGN_OR_RETURN(const BatchRecord batch, ReadBatch(db, id, Parts::kWith));
    ASSIGN_OR_RETURN(const std::vector<Audit> audits, ReadAudits(db, id));
    bool changed = false;
    for (const Part& part : batch.parts) {
      // An upload may hold the row of an open part.
      if (part.part().state() == v1::PART_STATE_OPEN && uploads == Uploads::kMayGoOn) continue;
      RETURN_IF_ERROR(Rewrite(
          part, changed, [](Part& each) { EraseFrom(*each.mutable_part()); },
          [&](const Part& each) { return StorePart(db, id, each); }));
    }
    for (const Audit& audit : audits) {
      const bool is_current = batch.rows_kept && !batch.served() && &audit == &audits.back();
      RETURN_IF_ERROR(Rewrite(
          audit, changed, [&](Audit& each) { EraseFrom(each, is_current); },
          [&](const Audit& each) { return RewriteAudit(db, id, each); }));
    }
    if (batch.publication) {
      RETURN_IF_ERROR(Rewrite(
          *batch.publication, changed, [](Publication& each) { EraseFrom(each); },
          [&](const Publication& each) { return RewritePublication(db, id, each); }));
    }
    reports += changed ? 1 : 0;
  }
  return reports;
}

// Events quote nothing but what people wrote: an override's reason, and an approver's comment.
absl::Status EraseEvents(Connection& db, const std::string& dataset) {
  RETURN_IF_ERROR(db.Run(R"(
      UPDATE wapgate.event_log SET summary = 'audit ' || audit_number || ' ' || $2
      WHERE dataset = $1 AND kind IN ('overridden', 'approved') AND summary <> 'audit ' || audit_number || ' ' || $2)",
                         {dataset, kErasedText}));
  RETURN_IF_ERROR(
      db.Run("UPDATE wapgate.event_log SET override_reason = $2 WHERE dataset = $1 AND "
             "override_reason NOT IN ('', $2)",
             {dataset, kErasedText}));
  for (const auto& [table, condition] :
       {std::pair("event_log", "override_reason <> ''"), std::pair("deliveries", "true")}) {
    ASSIGN_OR_RETURN(const Rows events, db.Query(OwnSql(R"(
        SELECT id, record FROM wapgate.{}
        WHERE batch IN (SELECT id FROM wapgate.batches WHERE dataset = $1) AND {})",
                                                        table, condition),
                                                 {dataset}));
    for (const Row& row : events) {
      v1::Event event;
      RETURN_IF_ERROR(row.Parse(1, event));
      if (event.override_reason().empty() || event.override_reason() == kErasedText) continue;
      event.set_override_reason(kErasedText);
      RETURN_IF_ERROR(db.Run(OwnSql("UPDATE wapgate.{} SET record = $2 WHERE id = $1", table),
                             {row.Text(0), Param::Bytea(event)}));
    }
  }
  return absl::OkStatus();
}

absl::Status EraseHistory(Connection& db, const std::string& dataset) {
  RETURN_IF_ERROR(HashPartitions(db, dataset));
  // Such a signal is about the whole table.
  RETURN_IF_ERROR(db.Run(R"(
      UPDATE wapgate.signal_log
      SET tables = (SELECT jsonb_agg(t - 'partitions' - 'partition_by' ORDER BY place)
                    FROM jsonb_array_elements(tables) WITH ORDINALITY e (t, place))
      WHERE dataset = $1 AND tables @? '$[*].partitions')",
                         {dataset}));
  // As checks::ErasedLabel.
  RETURN_IF_ERROR(db.Run(R"(
      UPDATE wapgate.volumes SET groups = ARRAY(
        SELECT CASE WHEN starts_with(label, $2) THEN label
                    ELSE $2 || left(encode(sha256(convert_to(label, 'UTF8')), 'hex'), 16) END
        FROM unnest(groups) WITH ORDINALITY g (label, place) ORDER BY place)
      WHERE dataset = $1 AND EXISTS (SELECT FROM unnest(groups) label WHERE NOT starts_with(label, $2)))",
                         {dataset, checks::kErasedLabel}));
  ASSIGN_OR_RETURN(const Rows profiles, db.Query(R"(
      SELECT batch, table_name, measure, profile FROM wapgate.volumes WHERE dataset = $1 AND profile IS NOT NULL)",
                                                 {dataset}));
  for (const Row& row : profiles) {
    checks::anomaly::Profile profile;
    RETURN_IF_ERROR(row.Parse(3, profile));
    bool changed = false;
    RETURN_IF_ERROR(Rewrite(profile, changed, KeepShares, [&](const auto& each) {
      return db.RunOften(
          "UPDATE wapgate.volumes SET profile = $4 WHERE (batch, table_name, measure) = ($1, $2, "
          "$3)",
          {row.Int(0), row.Text(1), row.Text(2), Param::Bytea(each)});
    }));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::vector<BatchRecord>> ListBatchesWithRows(Connection& db,
                                                             const std::string& dataset) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT id FROM wapgate.batches b WHERE dataset = $1 AND (
        rows_kept OR id IN (SELECT batch FROM wapgate.sweeps)
        OR id IN (SELECT batch FROM wapgate.publications WHERE dataset = $1 AND undo_kept)
        OR EXISTS (SELECT FROM wapgate.quarantined WHERE batch = b.id))
      ORDER BY id)",
                                             {dataset}));
  std::vector<BatchRecord> batches;
  for (const Row& row : rows) {
    ASSIGN_OR_RETURN(batches.emplace_back(), ReadBatch(db, row.Int(0), Parts::kWith));
  }
  return batches;
}

absl::Status RewritePublication(Connection& db, int64_t batch, const Publication& publication) {
  return db.RunOften("UPDATE wapgate.publications SET record = $2 WHERE batch = $1",
                     {batch, Param::Bytea(publication)});
}

absl::Status GiveUpUndo(Connection& db, int64_t batch) {
  return db.Run("UPDATE wapgate.publications SET undo_kept = false WHERE batch = $1", {batch});
}

absl::Status ForgetValuesOfBatch(Connection& db, const v1::Batch& batch) {
  ASSIGN_OR_RETURN(const Rows attempts, db.QueryOften(R"(
      SELECT id FROM wapgate.batches b WHERE dataset = $1 AND batch_id = $2
        AND NOT EXISTS (SELECT FROM wapgate.publications WHERE batch = b.id))",
                                                      {batch.dataset(), batch.batch_id()}));
  return EraseReports(db, attempts, Uploads::kMayGoOn).status();
}

absl::StatusOr<int64_t> ForgetValuesOfDataset(Connection& db, const std::string& dataset) {
  RETURN_IF_ERROR(EraseEvents(db, dataset));
  RETURN_IF_ERROR(EraseHistory(db, dataset));
  ASSIGN_OR_RETURN(const Rows attempts,
                   db.Query("SELECT id FROM wapgate.batches WHERE dataset = $1", {dataset}));
  return EraseReports(db, attempts, Uploads::kAwait);
}

}  // namespace wapgate::records
