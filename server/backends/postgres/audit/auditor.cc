#include "server/backends/postgres/audit/auditor.h"

#include <algorithm>

#include "checks/change_feed.h"
#include "checks/contract/settings.h"
#include "checks/removal.h"
#include "server/backends/audits.h"
#include "server/backends/default_rules.h"
#include "server/backends/postgres/audit/change_feed.h"
#include "server/backends/postgres/audit/constraints.h"
#include "server/backends/postgres/audit/orphans.h"
#include "server/backends/postgres/audit/quarantine_rounds.h"
#include "server/backends/postgres/audit/small_parents.h"
#include "server/backends/postgres/audit/statistics.h"
#include "server/backends/postgres/audit/transform.h"
#include "server/backends/postgres/bounds.h"
#include "server/backends/postgres/staging/quarantine.h"

namespace wapgate::postgres {
namespace {

using checks::Results;
using checks::Subject;
using google::protobuf::RepeatedPtrField;

void Assign(RepeatedPtrField<std::string>* field, const Names& names) {
  field->Assign(names.begin(), names.end());
}

// The columns that a table's parts must all supply or all leave out: any under upsert, which
// overwrites just those, and otherwise the numbered ones, whose sequence would repeat a given
// value.
checks::Finding JudgeUniformity(const Subject& subject, const std::vector<records::Part>& parts) {
  // Each row of such a feed says for itself what it leaves out.
  if (checks::FindColumn(subject.columns, checks::kAbsent) != nullptr) return std::nullopt;
  for (const records::Part& record : parts) {
    v1::Part part = record.part();
    if (part.table() != subject.table->name() || part.rows() == 0 || part.only_deletes()) continue;
    const Names own = checks::ToNames(part.columns());
    for (const checks::Column& column : subject.columns) {
      if ((subject.table->mode() != v1::MODE_UPSERT && column.sequence.empty()) ||
          checks::Contains(own, column.name) || !checks::Contains(subject.supplied, column.name)) {
        continue;
      }
      part.set_refusal(fmt::format(
          "it leaves out column '{}', which another part supplies; all parts must agree on it",
          column.name));
      return checks::RefusedPart(part);
    }
  }
  return std::nullopt;
}

// The columns of the table's own partition key that no later step changes, and that no tally
// covers.
Columns EarlyBounded(const TableLayout& layout) {
  const v1::Table& table = *layout.table;
  Columns columns = layout.PartitionKey();
  std::erase_if(columns, [&](const Column& column) {
    return table.mode() == v1::MODE_UPSERT
               ? !checks::Contains(checks::ToNames(table.key()), column.name)
               : checks::Contains(checks::ToNames(table.partition_by()), column.name);
  });
  return columns;
}

// With fewer rows, the planner looks each key up in an index. With more, it may read the whole
// table.
constexpr int64_t kRowsWorthARange = 100;

// The columns of integers that lead a `unique` check of an append.
Names RunningKeys(const StagedRows& staged) {
  const v1::Table& table = *staged.layout->table;
  if (table.mode() != v1::MODE_APPEND || staged.rows < kRowsWorthARange) return {};
  std::set<std::string> names;
  for (const v1::Check& check : table.checks()) {
    if (check.unique().columns().empty() || !checks::ComparesWithServedKeys(check, table)) continue;
    const Column* first = checks::FindColumn(staged.layout->columns, check.unique().columns(0));
    if (first != nullptr && first->type.IsInteger()) names.insert(first->name);
  }
  return checks::ToNames(names);
}

Names TablesIn(const records::Audit& audit) {
  std::set<std::string> names;
  for (const records::AuditedRows& rows : audit.tables()) {
    names.insert({rows.delivered(), rows.input(), rows.transformed(), rows.completed(),
                  rows.output(), rows.tally(), rows.newest(), rows.deletes(), rows.entries()});
  }
  names.erase("");
  return checks::ToNames(names);
}

}  // namespace

void Auditor::Note(const checks::Finding& finding) {
  if (finding) *record_.mutable_audit()->add_results() = *finding;
}

absl::Status Auditor::Note(const absl::StatusOr<Results>& results) {
  RETURN_IF_ERROR(results.status());
  for (const v1::CheckResult& result : *results) {
    if (!checks::IsRule(result) || result.status() != v1::CHECK_STATUS_PASSED) Note(result);
  }
  return absl::OkStatus();
}

absl::Status Auditor::AdmitTable(const TableLayout& layout) {
  const v1::Table& table = *layout.table;
  std::optional<checks::PartTotals> delivery;
  for (const records::Part& part : work_.batch.parts) {
    if (part.part().table() != table.name()) continue;
    (delivery ? *delivery : delivery.emplace()).Add(part.part());
    delivery->rows -= part.erased_rows();
  }
  if (!delivery) return absl::OkStatus();

  const std::string name = staging_.Name(layout.number);
  dataset_.staged[table.name()] = {&layout, name, delivery->rows - delivery->bad_rows,
                                   delivery->bad_rows};
  Subject& subject = dataset_.context.tables.at(table.name());
  subject.rows = staging_.Sql(name);
  subject.supplied = delivery->columns;
  subject.allowed_empty = table.allow_empty() && delivery->rows == 0;
  ASSIGN_OR_RETURN(subject.columns, staging_.DeliveredColumns(db_, layout));

  v1::AuditedTable& counts = *record_.mutable_audit()->add_tables();
  counts.set_table(table.name());
  counts.set_rows_in(delivery->rows);
  counts.set_empty_rows(delivery->empty_rows);
  records::AuditedRows& rows = *record_.add_tables();
  rows.set_table(table.name());
  rows.set_delivered(name);
  Assign(rows.mutable_supplied(), subject.supplied);
  Assign(rows.mutable_output_columns(),
         checks::NamesOf(table.has_input() ? layout.FeedColumns() : subject.columns));
  Assign(rows.mutable_output_fractions(), checks::FractionNames(layout.columns));
  if (table.has_input()) {
    subject.stage = v1::STAGE_INPUT;
    Assign(rows.mutable_input_supplied(), subject.supplied);
    Assign(rows.mutable_input_columns(), checks::NamesOf(subject.columns));
    Assign(rows.mutable_input_fractions(), checks::FractionNames(subject.columns));
  }

  if (checks::Finding bad = checks::JudgeBadRows(table, *delivery)) {
    ASSIGN_OR_RETURN(*bad->mutable_sample(), SampleBadRows(db_, work_.batch.id, table.name()));
    Note(bad);
  }
  Note(JudgeUniformity(subject, work_.batch.parts));
  Note(checks::JudgeExtraColumns(table, *delivery));
  Note(checks::JudgeBytes(table, *delivery));
  return absl::OkStatus();
}

absl::Status Auditor::Begin() {
  ASSIGN_OR_RETURN(dataset_.context, ReadCheckContext(db_, work_.contract(), work_.layout,
                                                      work_.batch.batch.as_of()));
  if (work_.batch.audit) {
    // Start again from the sealed rows.
    Names delivered;
    for (const TableLayout& table : work_.layout.tables)
      delivered.push_back(staging_.Name(table.number));
    RETURN_IF_ERROR(DropIfUnused(work_, delivered).status());  // Or else the sweep will.
    RETURN_IF_ERROR(ForgetAuditQuarantine(db_, work_.batch.id));
  }
  for (const TableLayout& table : work_.layout.tables) RETURN_IF_ERROR(AdmitTable(table));
  ASSIGN_OR_RETURN(visibility_, AnalyzeDelivered(work_, dataset_, visibility_));
  return absl::OkStatus();
}

absl::Status Auditor::AuditInput() {
  RETURN_IF_ERROR(Note(QuarantineInRounds(work_, runner_, checks_, dataset_, v1::STAGE_INPUT)));
  RETURN_IF_ERROR(Note(checks_.Judge(v1::STAGE_INPUT, nullptr)));
  for (records::AuditedRows& rows : *record_.mutable_tables()) {
    const StagedRows& staged = dataset_.staged.at(rows.table());
    const v1::Table& table = *staged.layout->table;
    if (table.has_input()) rows.set_input(staged.name);
    rows.set_all_set_aside(staged.rows == 0 && staged.quarantined > 0);
    if (!HasTransform(table)) continue;
    Note(checks::JudgeQuarantine(table, v1::STAGE_INPUT, staged.quarantined,
                                 staged.rows + staged.quarantined));
  }
  return absl::OkStatus();
}

absl::Status Auditor::Transform() {
  for (records::AuditedRows& rows : *record_.mutable_tables()) {
    StagedRows& staged = dataset_.staged.at(rows.table());
    Subject& subject = dataset_.context.tables.at(rows.table());
    subject.stage = v1::STAGE_OUTPUT;
    if (!HasTransform(*subject.table)) continue;
    const std::string name = work_.DerivedName(*staged.layout, "made");
    const auto made = RunTransform(work_, runner_, *staged.layout, subject.rows, name);
    if (runner_.IsCheckError(made.status())) {
      Note(checks::BrokenTransform(*subject.table, MessageOf(made.status())));
      continue;
    }
    RETURN_IF_ERROR(made.status());
    if (checks::Contains(subject.supplied, checks::kAbsent) &&
        !checks::Contains(made->supplied, checks::kAbsent)) {
      Note(checks::BrokenTransform(
          *subject.table,
          "the rows were staged before there was a transform, which would take "
          "the values that they leave out for NULL; send them again with retry"));
    }
    rows.set_transformed(name);
    staged.name = name;
    staged.rows = made->rows;
    RETURN_IF_ERROR(AnalyzeDerived(work_, staged));
    subject.rows = staging_.Sql(name);
    subject.columns = staged.layout->columns;
    subject.supplied = made->supplied;
    Assign(rows.mutable_supplied(), made->supplied);
  }
  return absl::OkStatus();
}

absl::Status Auditor::SortOutFeeds() {
  for (records::AuditedRows& rows : *record_.mutable_tables()) {
    checks::Subject& subject = dataset_.context.tables.at(rows.table());
    if (!subject.table->has_changes()) continue;
    StagedRows& staged = dataset_.staged.at(rows.table());
    ASSIGN_OR_RETURN(subject.bounds,
                     MeasureBounds(db_, subject.rows, EarlyBounded(*staged.layout)));
    ASSIGN_OR_RETURN(const checks::Finding doubt,
                     SortOutChanges(work_, runner_, subject, staged, rows));
    Note(doubt);
  }
  return absl::OkStatus();
}

// An upsert of some columns leaves the others as they are served, so that is how they are checked.
absl::Status Auditor::CompleteUpserts() {
  for (records::AuditedRows& rows : *record_.mutable_tables()) {
    StagedRows& staged = dataset_.staged.at(rows.table());
    Subject& subject = dataset_.context.tables.at(rows.table());
    if (subject.table->has_changes()) {  // Its rows are whole already.
      RETURN_IF_ERROR(Note(JudgeTies(work_, runner_, subject, rows)));
      continue;
    }
    ASSIGN_OR_RETURN(subject.bounds,
                     MeasureBounds(db_, subject.rows, EarlyBounded(*staged.layout)));
    if (subject.table->mode() != v1::MODE_UPSERT || staged.rows == 0 ||
        subject.supplied.size() == checks::WritableNames(subject.columns).size()) {
      continue;
    }
    staged.name = work_.DerivedName(*staged.layout, "completed");
    ASSIGN_OR_RETURN(staged.rows, CompleteFromServed(db_, staging_, subject, staged.name));
    subject.rows = staging_.Sql(staged.name);
    rows.set_completed(staged.name);
    RETURN_IF_ERROR(AnalyzeDerived(work_, staged));
  }
  return absl::OkStatus();
}

absl::Status Auditor::SiftOutput() {
  RETURN_IF_ERROR(CompleteUpserts());
  RETURN_IF_ERROR(ListSmallParents(runner_, dataset_, record_));
  const std::map<std::string, StagedRows> before = dataset_.staged;
  const auto fall_back = [&]() -> absl::Status {
    for (records::AuditedRows& rows : *record_.mutable_tables()) {
      RETURN_IF_ERROR(FallBackOnDeletes(work_, runner_, dataset_.context.tables.at(rows.table()),
                                        dataset_.staged.at(rows.table()), rows));
    }
    return absl::OkStatus();
  };
  RETURN_IF_ERROR(
      Note(QuarantineInRounds(work_, runner_, checks_, dataset_, v1::STAGE_OUTPUT, fall_back)));
  for (records::AuditedRows& rows : *record_.mutable_tables()) {
    const StagedRows& staged = dataset_.staged.at(rows.table());
    const v1::Table& table = *staged.layout->table;
    // A transform changes what a row is, so its two sides are counted apart.
    const int64_t aside =
        staged.quarantined - (HasTransform(table) ? before.at(rows.table()).quarantined : 0);
    const int64_t unwritten = staged.deletes + rows.rows_deleted_later();
    Note(checks::JudgeQuarantine(table, v1::STAGE_OUTPUT, aside,
                                 staged.rows + unwritten + staged.superseded + aside));
    rows.set_all_set_aside(staged.rows == 0 && (rows.all_set_aside() || aside > 0));
    if (staged.rows == 0 && unwritten == 0)
      Note(checks::JudgeEmptiness(table, rows.all_set_aside() ? checks::Emptiness::kAllSetAside
                                                              : checks::Emptiness::kNoRows));
    dataset_.context.tables.at(rows.table()).allowed_empty =
        (table.allow_empty() || unwritten > 0) && staged.rows == 0 && !rows.all_set_aside();
    rows.set_output(staged.name);
    rows.set_output_rows(staged.rows);
  }
  record_.set_complete(true);
  return TallyOutput();
}

absl::Status Auditor::TallyOutput() {
  for (records::AuditedRows& rows : *record_.mutable_tables()) {
    Subject& subject = dataset_.context.tables.at(rows.table());
    if (!subject.table->partition_by().empty()) {
      const StagedRows& staged = dataset_.staged.at(rows.table());
      rows.set_tally(work_.DerivedName(*staged.layout, "tally"));
      Tally& tally = tallies_.try_emplace(rows.table(), work_, subject, rows.tally(), staged.rows)
                         .first->second;
      RETURN_IF_ERROR(scans_output_ ? tally.CountOrPresume() : tally.Count());
    }
    *rows.mutable_bounds() = ToStored(subject.bounds);
    const StagedRows& output = dataset_.staged.at(rows.table());
    ASSIGN_OR_RETURN(subject.key_ranges, MeasureRanges(db_, subject.rows, RunningKeys(output)));
    // They are values of rows, so they are recorded only where that saves Publish much.
    if (output.rows >= kManyRows) *rows.mutable_key_ranges() = ToStored(subject.key_ranges);
  }
  return absl::OkStatus();
}

std::vector<backends::Job> Auditor::CountRemovals() {
  std::vector<backends::Job> jobs;
  for (v1::AuditedTable& counts : *record_.mutable_audit()->mutable_tables()) {
    const Subject& subject = dataset_.context.tables.at(counts.table());
    if (std::optional<checks::Probe> probe = checks::CompileRemoval(subject, counts))
      jobs.push_back({.probe = *std::move(probe),
                      .subject = &subject,
                      .rows = counts.rows(),
                      .reads_own_writes = !subject.tally.empty()});
  }
  return jobs;
}

absl::StatusOr<std::vector<backends::Job>> Auditor::DigestDeliveries() {
  std::vector<backends::Job> jobs;
  for (records::AuditedRows& rows : *record_.mutable_tables()) {
    const Subject& subject = dataset_.context.tables.at(rows.table());
    if (subject.table->mode() != v1::MODE_APPEND) continue;
    Subject delivered = subject;
    delivered.rows = staging_.Sql(rows.delivered());
    if (subject.table->has_input()) {
      delivered.supplied = checks::ToNames(rows.input_supplied());
      ASSIGN_OR_RETURN(delivered.columns,
                       staging_.DeliveredColumns(db_, *dataset_.staged.at(rows.table()).layout));
    }
    if (auto job = backends::DefaultRules::DigestDelivery(subject, delivered, rows))
      jobs.push_back(*std::move(job));
  }
  return jobs;
}

absl::StatusOr<Results> Auditor::JudgeOutput(const std::vector<backends::Job>& digests) {
  Pool* pool = visibility_ == backends::Visibility::kCommitted ? &work_.pool : nullptr;
  while (true) {
    std::vector<backends::Job> jobs = CountRemovals();
    jobs.insert(jobs.end(), digests.begin(), digests.end());
    for (auto& [name, tally] : tallies_) {
      if (tally.presumed()) jobs.push_back(tally.Proof());
    }
    ASSIGN_OR_RETURN(Results results, checks_.Judge(v1::STAGE_OUTPUT, pool, std::move(jobs)));
    bool recounted = false;
    for (records::AuditedRows& rows : *record_.mutable_tables()) {
      const auto tally = tallies_.find(rows.table());
      if (tally == tallies_.end() || !tally->second.presumed()) continue;
      RETURN_IF_ERROR(tally->second.Count());
      *rows.mutable_bounds() = ToStored(dataset_.context.tables.at(rows.table()).bounds);
      recounted = true;
    }
    if (!recounted) return results;
    // The checks have read only the served rows near the presumed values, so they run again.
    RETURN_IF_ERROR(ShareWithInspector());
  }
}

// Parts may have arrived before a crash and after it, so only a count tells. A load stages and
// audits in one transaction, which a crash would end.
absl::StatusOr<bool> Auditor::CountUnloggedRows() {
  if (checks::IsLoaded(work_.contract())) return true;
  ASSIGN_OR_RETURN(unlogged_, staging_.Unlogged(db_));
  bool intact = true;
  for (const auto& [name, staged] : dataset_.staged) {
    if (!checks::Contains(unlogged_.all, staged.name)) continue;
    ASSIGN_OR_RETURN(const int64_t found, CountRows(db_, staging_.Sql(staged.name)));
    if (found == staged.rows) continue;
    Note(checks::LostRows(name, found, staged.rows));
    intact = false;
  }
  return intact;
}

absl::Status Auditor::NoteUnlogged() {
  if (checks::IsLoaded(work_.contract())) return absl::OkStatus();
  const auto has_new_table = [](const records::AuditedRows& rows) {
    return rows.output() != rows.delivered() || !rows.tally().empty();
  };
  if (std::ranges::any_of(record_.tables(), has_new_table)) {
    ASSIGN_OR_RETURN(unlogged_, staging_.Unlogged(db_));
  }
  for (const std::string& name : TablesIn(record_)) {
    if (checks::Contains(unlogged_.filled, name)) record_.add_unlogged(name);
  }
  return absl::OkStatus();
}

absl::Status Auditor::ShareWithInspector() {
  const std::string& role = work_.contract().inspector_role();
  if (role.empty()) return absl::OkStatus();
  Names names = TablesIn(record_);
  for (const auto& [table, staged] : dataset_.staged) names.push_back(staged.name);
  return staging_.Share(db_, role, names);
}

absl::Status Auditor::Derive() {
  for (const records::Part& part : work_.batch.parts) {
    if (part.part().state() == v1::PART_STATE_REFUSED) Note(checks::RefusedPart(part.part()));
  }
  if (Blocked()) return absl::OkStatus();

  RETURN_IF_ERROR(Begin());
  ASSIGN_OR_RETURN(const bool intact, CountUnloggedRows());
  if (!intact) return absl::OkStatus();
  RETURN_IF_ERROR(AuditInput());
  if (!Blocked()) RETURN_IF_ERROR(Transform());
  if (!Blocked()) RETURN_IF_ERROR(SortOutFeeds());
  if (Blocked()) {
    RETURN_IF_ERROR(Note(checks_.SkipOutput("an earlier stage failed")));
  } else {
    RETURN_IF_ERROR(SiftOutput());
  }
  bool wrote_rows = false;
  for (int i = 0; i < record_.tables_size(); ++i) {
    const StagedRows& staged = dataset_.staged.at(record_.tables(i).table());
    v1::AuditedTable& counts = *record_.mutable_audit()->mutable_tables(i);
    counts.set_rows(staged.rows + record_.tables(i).rows_deleted_later());
    counts.set_relation(staging_.schema() + "." + staged.name);
    counts.set_rows_quarantined(staged.quarantined);
    counts.set_deletes(staged.deletes);
    counts.set_deletes_outdated(record_.tables(i).deletes_outdated());
    counts.set_rows_superseded(staged.superseded);
    wrote_rows |= staged.name != record_.tables(i).delivered();
  }
  RETURN_IF_ERROR(NoteUnlogged());
  if (wrote_rows) visibility_ = backends::Visibility::kThisTransaction;
  RETURN_IF_ERROR(ShareWithInspector());
  return wrote_rows ? records::NoteRowsWritten(db_, work_.batch.id, 0) : absl::OkStatus();
}

absl::StatusOr<records::Audit> Auditor::Run(const backends::AuditOrder& order) {
  waiver_ = order.waiver;
  visibility_ = order.parts;
  scans_output_ = order.extent != backends::AuditOrder::Extent::kUntilServed;
  RETURN_IF_ERROR(Derive());
  if (!record_.complete()) return Conclude();
  ASSIGN_OR_RETURN(std::vector<backends::Job> digests, DigestDeliveries());
  if (scans_output_) {
    RETURN_IF_ERROR(Note(JudgeOutput(digests)));
  } else {
    CountRemovals();  // It notes those that are known to be none.
    RETURN_IF_ERROR(Note(checks_.JudgeConstraints()));
    RETURN_IF_ERROR(Note(runner_.Run(std::move(digests))));
  }
  RETURN_IF_ERROR(Note(backends::DefaultRules(db_, work_.contract(), runner_.Asker())
                           .Judge(dataset_.context, work_.batch.parts, record_)));
  RETURN_IF_ERROR(Note(JudgeLateTies(work_, runner_, dataset_.context)));
  RETURN_IF_ERROR(Note(OrphanRule(work_, dataset_.context).Judge()));
  if (Blocked() && !checks::IsLoaded(work_.contract())) {
    for (v1::AuditedTable& table : *record_.mutable_audit()->mutable_tables()) {
      ASSIGN_OR_RETURN(*table.mutable_refusing_index(),
                       FindRefusingIndex(db_, runner_, dataset_.context.tables.at(table.table()),
                                         dataset_.context));
    }
  }
  return Conclude();
}

absl::StatusOr<records::Audit> Auditor::JudgeServed(const records::Audit& earlier) {
  records::Audit served = earlier;
  for (int i = 0; i < served.tables_size(); ++i) {
    served.mutable_tables(i)->set_output(work_.batch.publication->undo(i).added());
  }
  // The verdicts on the served rows are taken anew. What was done before they were served stands.
  std::set<std::pair<std::string, std::string>> set_aside;
  served.mutable_audit()->clear_results();
  for (const v1::CheckResult& result : earlier.audit().results()) {
    const bool quarantined =
        result.on_fail() == v1::ON_FAIL_QUARANTINE && result.status() == v1::CHECK_STATUS_WARNED;
    if (quarantined) set_aside.emplace(result.table(), result.name());
    if (quarantined || result.stage() != v1::STAGE_OUTPUT || checks::IsRule(result)) {
      *served.mutable_audit()->add_results() = result;
    }
  }
  record_ = served;
  for (const records::Undo& undo : work_.batch.publication->undo()) {
    ASSIGN_OR_RETURN(const bool emptied,
                     staging_.AnyIsEmpty(db_, checks::ToNames(undo.unlogged())));
    if (!emptied) continue;
    return Error(v1::ERROR_REASON_WRONG_STATE,
                 "a crash or a failover has emptied the unlogged copy of the rows of {}, so they "
                 "cannot be audited again; roll it back, and send it again with retry",
                 work_.batch.Label());
  }
  ASSIGN_OR_RETURN(dataset_, AuditedDataset::After(work_, served));
  for (auto& [name, subject] : dataset_.context.tables) subject.already_served = true;
  ASSIGN_OR_RETURN(Results results, checks_.Judge(v1::STAGE_OUTPUT, nullptr));
  std::erase_if(results, [&](const v1::CheckResult& result) {
    return !checks::Blocks(result) && set_aside.contains({result.table(), result.name()});
  });
  RETURN_IF_ERROR(Note(results));
  return Conclude();
}

records::Audit Auditor::Conclude() {
  backends::ConcludeAudit(work_.stored, started_, checks_.volumes(), record_);
  return record_;
}

}  // namespace wapgate::postgres
