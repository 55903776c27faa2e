#include "server/gate/sensitive.h"

#include <algorithm>

#include "checks/anomaly/profile.pb.h"
#include "checks/contract/settings.h"
#include "checks/contract/validate.h"
#include "checks/syntax/references.h"
#include "common/masking.h"
#include "server/access/masking.h"
#include "server/backends/provenance.h"
#include "server/records/contracts.h"
#include "server/records/marks.h"

namespace wapgate::gate {
namespace {

using checks::Secrecy;

bool MayNameATable(const std::string& statement) {
  const auto references = checks::ReferencesOf(statement);
  return !references || std::ranges::any_of(*references, [](const checks::Reference& each) {
    return each.kind == checks::Reference::Kind::kRelation ||
           (each.kind == checks::Reference::Kind::kFunction && !each.schema.empty() &&
            each.schema != "pg_catalog");
  });
}

// A column that refers to a sensitive one holds the same values.
void MarkChildren(const records::Marks& marks, Secrecy& secrecy) {
  const v1::Contract& contract = secrecy.contract;
  for (bool more = true; std::exchange(more, false);) {
    for (const v1::Table& table : contract.tables()) {
      for (const auto* list : {&table.checks(), &table.input().checks()}) {
        for (const v1::Check& check : *list) {
          const v1::Relationships& link = check.relationships();
          const auto outside = checks::TableName::Parse(link.to());
          const checks::NameSet parent =
              secrecy.tables.contains(link.to()) ? secrecy.tables.at(link.to()).marked
              : outside.ok() ? records::MarksOf(marks, contract.lake(), *outside)
                             : checks::NameSet();
          const auto& theirs = link.to_columns().empty() ? link.columns() : link.to_columns();
          for (int i = 0; i < std::min(theirs.size(), link.columns_size()); ++i) {
            if (parent.contains(theirs[i]))
              more |= secrecy.tables.at(table.name()).marked.insert(link.columns(i)).second;
          }
        }
      }
    }
  }
}

absl::StatusOr<Secrecy> SecrecyOf(const backends::Registry* registry, records::Connection& db,
                                  const records::Marks& marks, const v1::Contract& contract) {
  const auto* catalog = registry == nullptr
                            ? nullptr
                            : backends::Find<const backends::Provenance>(registry->For(contract));
  Secrecy secrecy;
  secrecy.contract = contract;
  for (const v1::Table& table : contract.tables()) {
    Secrecy::Table& own = secrecy.tables[table.name()];
    own = {records::MarksOf(marks, contract.lake(), checks::TargetOf(table)),
           !table.input().transform().empty(), checks::ColumnsMarked(table, false)};
    checks::AddMarks(table, own.marked);
  }
  MarkChildren(marks, secrecy);
  for (const v1::Table& table : contract.tables()) {
    checks::NameSet& marked = secrecy.tables.at(table.name()).marked;
    if (marked.empty()) continue;
    secrecy.on = true;
    if (catalog == nullptr) continue;
    ASSIGN_OR_RETURN(checks::NameSet computed,
                     catalog->ComputedFrom(db, checks::TargetOf(table), marked));
    marked.merge(computed);
  }
  const auto is_near = [&](const auto& entry) { return entry.first.first == contract.lake(); };
  if (secrecy.on || std::ranges::none_of(marks, is_near)) return secrecy;
  const checks::Names statements = checks::OwnStatements(contract);
  if (catalog == nullptr) {
    secrecy.on = std::ranges::any_of(statements, MayNameATable);
  } else {
    ASSIGN_OR_RETURN(secrecy.on, catalog->MayReadMarked(db, statements));
  }
  return secrecy;
}

absl::StatusOr<Secrecy> SecrecyOfBatch(const Call& call, records::Connection& db,
                                       const records::BatchRecord& batch) {
  if (call.nothing_is_marked) return Secrecy();
  return ReadSecrecy(&call.registry, db, batch.batch.dataset(),
                     batch.audit ? batch.audit->audit().contract_version() : 0);
}

template <typename Request>
absl::Status LogReveal(const Call& call, records::Connection& db, const records::BatchRecord& batch,
                       const Request& request, const std::string& what) {
  v1::Event event;
  event.set_dataset(batch.batch.dataset());
  event.set_kind(v1::EVENT_KIND_REVEALED);
  event.set_actor(call.actor);
  event.set_batch_id(batch.batch.batch_id());
  event.set_attempt(batch.batch.attempt());
  event.set_summary(fmt::format("the sensitive values in {}{}", what,
                                request.table().empty() ? "" : " of " + request.table()));
  return records::RecordReveal(db, event, /*goes_on=*/!request.page_token().empty());
}

void FindReports(google::protobuf::Message& message, std::vector<v1::Batch*>& batches,
                 std::vector<v1::Signal*>& signals) {
  if (auto* batch = dynamic_cast<v1::Batch*>(&message)) return batches.push_back(batch);
  if (auto* signal = dynamic_cast<v1::Signal*>(&message)) return signals.push_back(signal);
  // These hold neither, and can be many.
  if (dynamic_cast<v1::FailedRow*>(&message) != nullptr ||
      dynamic_cast<v1::TableDiff*>(&message) != nullptr)
    return;
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  reflection.ListFields(message, &fields);
  for (const auto* field : fields) {
    if (field->message_type() == nullptr) continue;
    if (!field->is_repeated()) {
      FindReports(*reflection.MutableMessage(&message, field), batches, signals);
      continue;
    }
    for (int i = 0; i < reflection.FieldSize(message, field); ++i)
      FindReports(*reflection.MutableRepeatedMessage(&message, field, i), batches, signals);
  }
}

}  // namespace

absl::StatusOr<Secrecy> ReadSecrecy(const backends::Registry* registry, records::Connection& db,
                                    const std::string& dataset, uint32_t version) {
  const auto stored = records::ReadPastContract(db, dataset, version);
  // A dataset that does not exist has nothing to hide.
  if (absl::IsNotFound(stored.status()) && version == 0) return Secrecy();
  RETURN_IF_ERROR(stored.status());
  ASSIGN_OR_RETURN(const records::Marks marks, records::ReadMarks(db, stored->contract()));
  if (marks.empty()) return Secrecy();
  return SecrecyOf(registry, db, marks, stored->contract());
}

absl::Status DecideMasking(const Call& call, records::Connection& db, const std::string& dataset) {
  call.nothing_is_marked = db.nothing_is_marked();
  Secrecy secrecy;
  if (!call.nothing_is_marked) {
    ASSIGN_OR_RETURN(secrecy, ReadSecrecy(&call.registry, db, dataset));
  }
  Masking::Set(secrecy.on);
  return absl::OkStatus();
}

absl::StatusOr<Secrecy> DecideMaskingForTrial(const Call& call, records::Connection& db,
                                              const v1::Contract& tried) {
  ASSIGN_OR_RETURN(const records::Marks marks, records::ReadMarks(db, tried));
  ASSIGN_OR_RETURN(Secrecy secrecy, SecrecyOf(&call.registry, db, marks, tried));
  ASSIGN_OR_RETURN(Secrecy stored, ReadSecrecy(&call.registry, db, tried.dataset(), 0));
  if (stored.tables.empty() && !tried.renamed_from().empty()) {
    ASSIGN_OR_RETURN(stored, ReadSecrecy(&call.registry, db, tried.renamed_from(), 0));
  }
  secrecy.on |= stored.on;
  for (const v1::Table& table : tried.tables()) {
    Secrecy::Table& own = secrecy.tables.at(table.name());
    const v1::Table* same = checks::FindTable(stored.contract, table.name());
    // Only an applied contract can vouch for what a transform makes of stored values.
    if (!marks.empty()) own.cleared.clear();
    for (const auto& [name, theirs] : stored.tables) {
      if (!stored.on || (same != nullptr && name != table.name())) continue;
      own.marked.insert(theirs.marked.begin(), theirs.marked.end());
      own.transformed |= theirs.transformed;
      if (same != nullptr && same->input().transform() == table.input().transform())
        own.cleared = theirs.cleared;
    }
    checks::AddMarks(table, own.marked);
  }
  Masking::Set(secrecy.on);
  return secrecy;
}

absl::Status MaskForRecord(const Call& call, records::Connection& db, const std::string& dataset,
                           records::Audit& audit) {
  Secrecy secrecy;
  if (Masking::IsOn()) {
    ASSIGN_OR_RETURN(secrecy,
                     ReadSecrecy(&call.registry, db, dataset, audit.audit().contract_version()));
  }
  access::MaskResults(secrecy, *audit.mutable_audit());
  for (records::Volume& volume : *audit.mutable_volumes()) {
    checks::anomaly::Profile profile;
    if (!secrecy.on || !profile.ParseFromString(volume.profile())) continue;
    for (checks::anomaly::ColumnProfile& column : *profile.mutable_columns()) {
      if (secrecy.Hides(volume.table(), column.name())) column.clear_whole_numbers();
    }
    volume.set_profile(profile.SerializeAsString());
  }
  return absl::OkStatus();
}

absl::Status MaskOrLog(const Call& call, records::Connection& db, const records::BatchRecord& batch,
                       const v1::ListFailedRowsRequest& request, v1::ListFailedRowsResponse& page) {
  ASSIGN_OR_RETURN(const Secrecy secrecy, SecrecyOfBatch(call, db, batch));
  if (!secrecy.on) return absl::OkStatus();
  if (request.reveal()) {
    return LogReveal(call, db, batch, request,
                     request.all()             ? "all rows"
                     : request.check().empty() ? "the offending rows"
                                               : "the rows of check " + request.check());
  }
  access::Mask(secrecy, batch.ToMessage(), page);
  return absl::OkStatus();
}

absl::Status MaskOrLog(const Call& call, records::Connection& db, const records::BatchRecord& batch,
                       const v1::DiffRequest& request, v1::DiffResponse& page) {
  ASSIGN_OR_RETURN(const Secrecy secrecy, SecrecyOfBatch(call, db, batch));
  if (secrecy.on && request.reveal()) return LogReveal(call, db, batch, request, "the diff");
  access::Mask(secrecy, page);
  return absl::OkStatus();
}

absl::Status MaskFacts(const Call& call, records::Connection& db, const std::string& lake,
                       v1::TableFacts& facts) {
  v1::Contract alone;
  alone.set_lake(lake);
  alone.add_tables()->set_target(facts.target());
  ASSIGN_OR_RETURN(const records::Marks marks, records::ReadMarks(db, alone));
  if (marks.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Secrecy own, SecrecyOf(&call.registry, db, marks, alone));
  // Its dataset may know the rows by another name, such as that of a partition's parent.
  ASSIGN_OR_RETURN(const Secrecy owner, ReadSecrecy(&call.registry, db, facts.dataset(), 0));
  if (!own.on && !owner.on) return absl::OkStatus();
  if (!facts.rows().unread_because().empty())
    facts.mutable_rows()->set_unread_because("the cause is masked, since it could quote a value");
  for (v1::ColumnFacts& column : *facts.mutable_columns()) {
    const auto hides = [&](const auto& table) { return owner.Hides(table.first, column.name()); };
    column.set_sensitive(own.Hides("", column.name()));
    if (!column.has_values() || (!column.sensitive() && std::ranges::none_of(owner.tables, hides)))
      continue;
    v1::ValueFacts counts;
    counts.set_count(column.values().count());
    counts.set_all_different(column.values().all_different());
    *column.mutable_values() = counts;
  }
  return absl::OkStatus();
}

absl::Status MaskSignals(const Call& call, records::Connection& db, const std::string& dataset,
                         int64_t generation) {
  ASSIGN_OR_RETURN(const Secrecy secrecy, ReadSecrecy(&call.registry, db, dataset));
  for (const v1::Table& table : secrecy.contract.tables()) {
    if (secrecy.HidesPartitions(table.name()))
      RETURN_IF_ERROR(records::ForgetSignalledPartitions(db, dataset, table, generation));
  }
  return absl::OkStatus();
}

absl::Status MaskSummaries(records::Connection& db,
                           std::vector<records::DatasetSummary>& datasets) {
  ASSIGN_OR_RETURN(const records::Marks marks, records::ReadMarks(db));
  for (records::DatasetSummary& summary : datasets) {
    if (!summary.last_audit || marks.empty()) continue;
    RETURN_IF_ERROR(checks::RequireUnderstood(summary.audited_contract()));
    ASSIGN_OR_RETURN(const Secrecy secrecy,
                     SecrecyOf(nullptr, db, marks, summary.audited_contract()));
    access::MaskResults(secrecy, *summary.last_audit);
  }
  return absl::OkStatus();
}

absl::Status MaskAnswer(const Call& call, google::protobuf::Message& answer) {
  if (call.nothing_is_marked) return absl::OkStatus();
  std::vector<v1::Batch*> batches;
  std::vector<v1::Signal*> signals;
  FindReports(answer, batches, signals);
  if (batches.empty() && signals.empty()) return absl::OkStatus();
  return call.Transact([&](records::Connection& db) -> absl::Status {
    if (db.nothing_is_marked()) return absl::OkStatus();
    std::map<std::pair<std::string, uint32_t>, Secrecy> known;
    for (v1::Batch* batch : batches) {
      const uint32_t version = batch->audit().contract_version();
      const auto [entry, is_new] = known.try_emplace({batch->dataset(), version});
      if (is_new) {
        ASSIGN_OR_RETURN(entry->second, ReadSecrecy(&call.registry, db, batch->dataset(), version));
      }
      access::Mask(entry->second, *batch);
    }
    for (v1::Signal* signal : signals) {
      ASSIGN_OR_RETURN(const Secrecy secrecy,
                       ReadSecrecy(&call.registry, db, signal->dataset(), 0));
      access::Mask(secrecy, *signal);
    }
    return absl::OkStatus();
  });
}

}  // namespace wapgate::gate
