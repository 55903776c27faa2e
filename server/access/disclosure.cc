#include "server/access/disclosure.h"

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <google/protobuf/descriptor.h>

#include "checks/kinds/traits.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::access {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using FieldNames = std::set<std::string_view>;

constexpr char kWithheld[] = "withheld: only the dataset's writers see its values";

// The allow-list. List a field only if no value from the data can ever reach it: a count, a state,
// a time of the gate's, or what a person has named or written. A digest of values is a value.
// CheckResult has more fields that depend on its kind: see FieldsOfResult.
const FieldNames& ListedFields(std::string_view message) {
  static const std::map<std::string_view, FieldNames> kListed = {
      {"GetBatchResponse", {"batch"}},
      {"ListBatchesResponse", {"batches", "next_page_token"}},
      {"Batch",
       {"dataset", "batch_id", "attempt", "state", "as_of", "created_at", "parts", "audit",
        "publication", "expires_at", "rows", "created_by", "discarded_by", "writer_schema",
        "branch", "wap_id", "trial", "pruned"}},
      // Not `source`: a file's path may have folders that are named COLUMN=VALUE.
      {"Part",
       {"table", "name", "state", "rows", "bad_rows", "empty_rows", "bytes", "columns", "staged_by",
        "skipped_lines", "doubts", "only_deletes"}},
      {"SkippedLine", {"line"}},
      {"Doubt", {"rule", "column", "rows", "first_line"}},
      {"Audit",
       {"number", "passed", "results", "tables", "failed_stage", "contract_version", "generation",
        "audited_at", "duration", "audited_by", "other_relations", "kept_tables", "stale_views",
        "changed_checks", "approval_cause"}},
      {"StaleView", {"name", "served"}},
      {"ChangedCheck",
       {"table", "name", "before", "after", "failed_attempt", "failed_audit", "changed_in_version",
        "changed_by"}},
      {"AuditedTable",
       {"table", "rows_in", "rows", "rows_quarantined", "empty_rows", "relation", "snapshot_id",
        "rows_removed", "partitions", "deletes", "rows_superseded", "deletes_outdated",
        "refusing_index"}},
      {"ReplacedPartition", {"rows_removed", "rows"}},
      {"CheckResult",
       {"name", "table", "kind", "status", "failures", "rows_checked", "stage", "on_fail",
        "rows_unknown", "group_by", "bounds_from_query", "measures", "columns"}},
      {"AnomalyMeasure", {"statistic", "column", "other_column", "moved"}},
      {"Publication",
       {"generation", "published_at", "strategy", "tables", "audit_number", "override_reason",
        "reset_baseline", "signalled", "undo_kept", "rolled_back_at", "rollback_generation",
        "published_by", "rolled_back_by", "approved", "approval_comment"}},
      {"PublishedTable",
       {"table", "target", "mode", "rows", "rows_updated", "rows_outdated", "rows_removed",
        "partitions", "rows_unchanged", "deletes_outdated"}},

      {"DiffResponse", {"tables", "served", "attempt", "audit_number"}},
      {"TableDiff",
       {"table", "target", "key", "columns", "added", "changed", "unchanged", "removed"}},
      {"DiffColumn", {"name", "changed"}},

      {"GetContractResponse", {"stored"}},
      {"ListContractsResponse", {"contracts", "next_page_token"}},
      {"StoredContract",
       {"contract", "version", "applied_at", "yaml", "generation", "applied_by", "dropped",
        "wall"}},
      {"Wall", {"schemas", "tables"}},
      {"WallPart", {"schema", "table", "writable"}},

      {"ListDatasetsResponse", {"datasets", "next_page_token"}},
      {"DatasetStatus",
       {"dataset", "generation", "last_published_at", "expect_every", "stale", "rejected_batches",
        "staging_batches", "passed_batches", "publishing_batches", "oldest_staging",
        "oldest_passed", "served_rejected_batches", "outside_writes", "last_outside_write_at",
        "waiting_batches", "oldest_waiting", "latest_batch_id", "latest_batch_state",
        "latest_batch_created_at"}},

      {"ListEventsResponse", {"events", "next_page_token"}},
      {"Event",
       {"id",
        "dataset",
        "kind",
        "happened_at",
        "actor",
        "summary",
        "batch_id",
        "attempt",
        "contract_version",
        "audit_number",
        "failed_checks",
        "override_reason",
        "differences",
        "generation",
        "changed_checks",
        "served",
        "signal_held",
        "outside_write",
        "review_checks",
        "erased_by_column"}},
      {"OutsideWrite", {"target", "snapshot_id", "description", "only_adds"}},
      {"CheckName", {"table", "name"}},
      {"Difference", {"kind", "subject", "table", "name", "before", "after"}},

      {"WaitForSignalResponse", {"signal", "cursor"}},
      {"Signal",
       {"dataset", "generation", "kind", "batch_id", "as_of", "signalled_at", "tables",
        "tables_unknown"}},
      {"ChangedTable", {"table", "target"}},
      {"GetCallerResponse", {"name", "role", "datasets", "only_uid", "schemas", "other_grants"}},
  };
  static const FieldNames kNone;
  const auto found = kListed.find(message);
  return found == kListed.end() ? kNone : found->second;
}

// Those of a result's numbers and sentences that hold only counts and the contract's words.
FieldNames FieldsOfResult(const v1::CheckResult& result) {
  const checks::Discloses discloses = checks::TraitsOf(result.kind()).discloses;
  if (discloses == checks::Discloses::kValues) {
    // These expect what the contract says, whatever they find.
    static const FieldNames kFixed = {
        "aggregate", "drift",       "freshness", "reconcile",     "input",   "transform", "spaces",
        "quotes",    "constraints", "exponents", "extra_columns", "changes", "ties"};
    return kFixed.contains(result.kind()) ? FieldNames{"expected"} : FieldNames();
  }
  if (result.bounds_from_query()) return {"observed"};
  FieldNames fields = {"observed", "expected", "min", "max"};
  // A group is named by its values, and an error may quote one.
  if (discloses == checks::Discloses::kCounts && result.group_by().empty() &&
      result.status() != v1::CHECK_STATUS_ERRORED) {
    fields.insert("message");
  }
  return fields;
}

// Times, and a contract, which is its author's text.
bool IsShownWhole(const Message& message) {
  static const FieldNames kWhole = {"google.protobuf.Timestamp", "google.protobuf.Duration",
                                    "wapgate.v1.Contract"};
  return kWhole.contains(message.GetDescriptor()->full_name());
}

// A report would be misread if these were just empty.
bool SaysWithheld(const FieldDescriptor& field) {
  static const FieldNames kSentences = {"wapgate.v1.CheckResult.message", "wapgate.v1.Part.refusal",
                                        "wapgate.v1.SkippedLine.text"};
  return kSentences.contains(field.full_name());
}

}  // namespace

void WithholdValues(Message& message) {
  if (IsShownWhole(message)) return;
  const FieldNames& listed = ListedFields(message.GetDescriptor()->name());
  auto* result = dynamic_cast<v1::CheckResult*>(&message);
  const FieldNames also = result == nullptr ? FieldNames() : FieldsOfResult(*result);

  const bool observed = result != nullptr && !result->observed().empty();

  const google::protobuf::Reflection& reflection = *message.GetReflection();
  reflection.MutableUnknownFields(&message)->Clear();
  std::vector<const FieldDescriptor*> fields;
  reflection.ListFields(message, &fields);
  for (const FieldDescriptor* field : fields) {
    if (!listed.contains(field->name()) && !also.contains(field->name())) {
      reflection.ClearField(&message, field);
      if (SaysWithheld(*field)) reflection.SetString(&message, field, kWithheld);
    } else if (field->message_type() != nullptr && field->is_repeated()) {
      for (int i = 0; i < reflection.FieldSize(message, field); ++i)
        WithholdValues(*reflection.MutableRepeatedMessage(&message, field, i));
    } else if (field->message_type() != nullptr) {
      WithholdValues(*reflection.MutableMessage(&message, field));
    }
  }
  if (observed && result->observed().empty()) result->set_withheld(true);
}

}  // namespace wapgate::access
