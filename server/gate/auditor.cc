#include "server/gate/auditor.h"

#include <algorithm>

#include <absl/time/clock.h>
#include <google/protobuf/util/time_util.h>

#include "checks/contract/settings.h"
#include "server/backends/postgres/staging/quarantine.h"
#include "server/backends/postgres/staging/transform.h"

namespace wapgate::gate {
namespace {

using checks::Names;
using checks::Subject;
using google::protobuf::RepeatedPtrField;

void Assign(RepeatedPtrField<std::string>* field, const Names& names) {
  field->Assign(names.begin(), names.end());
}

// Where a result stands in the report: by table and stage, the gate's rules before the checks.
class ReportOrder {
 public:
  explicit ReportOrder(const v1::Contract& contract) {
    for (const v1::Table& table : contract.tables()) {
      tables_.emplace(table.name(), tables_.size());
      for (const auto* list : {&table.input().checks(), &table.checks()}) {
        for (const v1::Check& check : *list)
          checks_.emplace(table.name() + "." + check.name(), checks_.size() + 1);
      }
    }
  }

  std::tuple<size_t, int, size_t> Of(const v1::CheckResult& result) {
    return {tables_[result.table()], result.stage(), checks_[result.table() + "." + result.name()]};
  }

 private:
  std::map<std::string, size_t> tables_;
  std::map<std::string, size_t> checks_;
};

// The columns that a table's parts must all supply or all leave out: any under upsert, which
// overwrites just those, and otherwise the numbered ones, whose sequence would repeat a given
// value.
checks::Finding JudgeUniformity(const Subject& subject, const std::vector<records::Part>& parts) {
  for (const records::Part& record : parts) {
    v1::Part part = record.part();
    if (part.table() != subject.table->name() || part.rows() == 0) continue;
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

}  // namespace

const v1::CheckResult* FirstBlocker(const v1::Audit& audit, const Waiver& waiver) {
  for (const v1::CheckResult& result : audit.results()) {
    if (checks::Blocks(result) && !waiver.contains({result.table(), result.name()})) return &result;
  }
  return nullptr;
}

absl::Status RequireComplete(const v1::Contract& contract, const BatchRecord& batch) {
  std::set<std::string> delivered;
  for (const records::Part& record : batch.parts) {
    const v1::Part& part = record.part();
    if (part.state() == v1::PART_STATE_OPEN) {
      return Error(v1::ERROR_REASON_BATCH_INCOMPLETE,
                   "part '{}' of {} in {} is in flight, was broken off or is yet to be sent; wait "
                   "for it, or send it again",
                   part.name(), part.table(), batch.Label());
    }
    delivered.insert(part.table());
  }
  for (const v1::Table& table : contract.tables()) {
    if (table.optional() || delivered.contains(table.name())) continue;
    return Error(
        v1::ERROR_REASON_BATCH_INCOMPLETE,
        "{} has no part for table {}; send one, or make the table optional in the contract",
        batch.Label(), table.name());
  }
  return absl::OkStatus();
}

Auditor::Auditor(const Call& call, Connection& db, const v1::StoredContract& contract,
                 const postgres::Layout& layout, const BatchRecord& batch, Waiver waiver)
    : call_(call),
      db_(db),
      contract_(contract),
      layout_(layout),
      batch_(batch),
      waiver_(std::move(waiver)),
      staging_(batch.id),
      started_(absl::Now()),
      runner_(db, call.options.check_timeout),
      checks_(db, runner_, batch, context_, staged_) {}

void Auditor::Note(const checks::Finding& finding) {
  if (finding) *record_.mutable_audit()->add_results() = *finding;
}

absl::Status Auditor::Note(const absl::StatusOr<Results>& results) {
  RETURN_IF_ERROR(results.status());
  for (const v1::CheckResult& result : *results) {
    if (result.kind() != checks::rule::kUpsertKey || checks::Blocks(result)) Note(result);
  }
  return absl::OkStatus();
}

absl::Status Auditor::AdmitTable(const postgres::TableLayout& layout) {
  const v1::Table& table = *layout.table;
  std::optional<checks::PartTotals> delivery;
  for (const records::Part& part : batch_.parts) {
    if (part.part().table() == table.name())
      (delivery ? *delivery : delivery.emplace()).Add(part.part());
  }
  if (!delivery) return absl::OkStatus();

  const std::string name = staging_.Name(layout.number);
  staged_[table.name()] = {&layout, name, delivery->rows - delivery->bad_rows, delivery->bad_rows};
  Subject& subject = context_.tables.at(table.name());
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
  Assign(rows.mutable_output_columns(), checks::NamesOf(layout.columns));
  Assign(rows.mutable_output_fractions(), checks::FractionNames(layout.columns));
  if (table.has_input()) {
    subject.stage = v1::STAGE_INPUT;
    Assign(rows.mutable_input_supplied(), subject.supplied);
    Assign(rows.mutable_input_columns(), checks::NamesOf(subject.columns));
    Assign(rows.mutable_input_fractions(), checks::FractionNames(subject.columns));
  }

  if (checks::Finding bad = checks::JudgeBadRows(table, *delivery)) {
    ASSIGN_OR_RETURN(*bad->mutable_sample(), postgres::SampleBadRows(db_, batch_.id, table.name()));
    Note(bad);
  }
  Note(JudgeUniformity(subject, batch_.parts));
  Note(checks::JudgeExtraColumns(table, *delivery));
  Note(checks::JudgeBytes(table, *delivery));
  return absl::OkStatus();
}

absl::Status Auditor::Begin() {
  ASSIGN_OR_RETURN(context_,
                   ReadCheckContext(db_, contract_.contract(), layout_, batch_.batch.as_of()));
  if (batch_.audit) {
    // Start again from the sealed rows.
    Names delivered;
    for (const postgres::TableLayout& table : layout_.tables)
      delivered.push_back(staging_.Name(table.number));
    RETURN_IF_ERROR(staging_.DropAllBut(db_, delivered));
    RETURN_IF_ERROR(postgres::ForgetAuditQuarantine(db_, batch_.id));
  }
  for (const postgres::TableLayout& table : layout_.tables) RETURN_IF_ERROR(AdmitTable(table));
  return AnalyzeDelivered();
}

// Without statistics, the planner takes any condition to keep few rows, and joins them one by one.
bool Auditor::IsWorthAnalyzing(int64_t rows) const {
  constexpr int64_t kSmallBatch = 1000;
  if (rows < kRowsWorthAnalyzing || rows > kSmallBatch) return rows > kSmallBatch;
  const auto filters = [](const v1::Check& check) {
    return !check.where().empty() || check.has_sql() || check.has_reconcile();
  };
  return std::ranges::any_of(contract_.contract().tables(), [&](const v1::Table& table) {
    return table.has_input() || std::ranges::any_of(table.checks(), filters);
  });
}

absl::Status Auditor::Analyze(const StagedRows& staged) {
  return IsWorthAnalyzing(staged.rows) ? staging_.Analyze(db_, {staged.name}) : absl::OkStatus();
}

absl::Status Auditor::AnalyzeDelivered() {
  Names tables;
  bool large = false;
  for (const auto& [name, staged] : staged_) {
    if (IsWorthAnalyzing(staged.rows)) tables.push_back(staged.name);
    large |= staged.rows >= postgres::kManyRows;
  }
  const auto analyze = [&](Connection& db) { return staging_.Analyze(db, tables); };
  // A large batch is scanned on a second connection, which sees only committed statistics.
  const auto analyzed = committed_ && large ? call_.pool.StartBeside(db_, analyze) : nullptr;
  committed_ = analyzed != nullptr;
  return analyzed ? analyzed() : analyze(db_);
}

absl::Status Auditor::AuditInput() {
  RETURN_IF_ERROR(Note(checks_.Quarantine(v1::STAGE_INPUT)));
  RETURN_IF_ERROR(Note(checks_.Judge(v1::STAGE_INPUT, nullptr)));
  for (records::AuditedRows& rows : *record_.mutable_tables()) {
    const StagedRows& staged = staged_.at(rows.table());
    const v1::Table& table = *staged.layout->table;
    if (table.has_input()) rows.set_input(staged.name);
    rows.set_all_set_aside(staged.rows == 0 && staged.quarantined > 0);
    if (!postgres::HasTransform(table)) continue;
    Note(checks::JudgeQuarantine(table, v1::STAGE_INPUT, staged.quarantined,
                                 staged.rows + staged.quarantined));
  }
  return absl::OkStatus();
}

absl::Status Auditor::Transform() {
  for (records::AuditedRows& rows : *record_.mutable_tables()) {
    StagedRows& staged = staged_.at(rows.table());
    Subject& subject = context_.tables.at(rows.table());
    subject.stage = v1::STAGE_OUTPUT;
    if (!postgres::HasTransform(*subject.table)) continue;
    const std::string name = staging_.Name(staged.layout->number, "made");
    const auto made =
        postgres::RunTransform(db_, runner_, staging_, *staged.layout, subject.rows, name);
    if (runner_.IsCheckError(made.status())) {
      Note(checks::BrokenTransform(*subject.table, MessageOf(made.status())));
      continue;
    }
    RETURN_IF_ERROR(made.status());
    rows.set_transformed(name);
    staged.name = name;
    staged.rows = made->rows;
    RETURN_IF_ERROR(Analyze(staged));
    subject.rows = staging_.Sql(name);
    subject.columns = staged.layout->columns;
    subject.supplied = made->supplied;
    Assign(rows.mutable_supplied(), made->supplied);
  }
  return absl::OkStatus();
}

// An upsert of some columns leaves the others as they are served, so that is how they are checked.
absl::Status Auditor::CompleteUpserts() {
  for (records::AuditedRows& rows : *record_.mutable_tables()) {
    StagedRows& staged = staged_.at(rows.table());
    Subject& subject = context_.tables.at(rows.table());
    if (subject.table->mode() != v1::MODE_UPSERT || staged.rows == 0 ||
        subject.supplied.size() == checks::WritableNames(subject.columns).size()) {
      continue;
    }
    staged.name = staging_.Name(staged.layout->number, "completed");
    ASSIGN_OR_RETURN(staged.rows,
                     postgres::CompleteFromServed(db_, staging_, subject, staged.name));
    subject.rows = staging_.Sql(staged.name);
    rows.set_completed(staged.name);
    RETURN_IF_ERROR(Analyze(staged));
  }
  return absl::OkStatus();
}

absl::Status Auditor::SiftOutput() {
  RETURN_IF_ERROR(CompleteUpserts());
  const std::map<std::string, StagedRows> before = staged_;
  RETURN_IF_ERROR(Note(checks_.Quarantine(v1::STAGE_OUTPUT)));
  for (records::AuditedRows& rows : *record_.mutable_tables()) {
    const StagedRows& staged = staged_.at(rows.table());
    const v1::Table& table = *staged.layout->table;
    // A transform changes what a row is, so its two sides are counted apart.
    const int64_t aside = staged.quarantined -
                          (postgres::HasTransform(table) ? before.at(rows.table()).quarantined : 0);
    Note(checks::JudgeQuarantine(table, v1::STAGE_OUTPUT, aside, staged.rows + aside));
    rows.set_all_set_aside(staged.rows == 0 && (rows.all_set_aside() || aside > 0));
    if (staged.rows == 0) Note(checks::JudgeEmptiness(table, rows.all_set_aside()));
    context_.tables.at(rows.table()).allowed_empty =
        table.allow_empty() && staged.rows == 0 && !rows.all_set_aside();
    rows.set_output(staged.name);
    rows.set_output_rows(staged.rows);
  }
  record_.set_complete(true);
  return absl::OkStatus();
}

absl::StatusOr<records::Audit> Auditor::Prepare() {
  RETURN_IF_ERROR(Derive());
  if (record_.complete()) RETURN_IF_ERROR(Note(checks_.Foresee()));
  return Conclude();
}

absl::Status Auditor::Derive() {
  for (const records::Part& part : batch_.parts) {
    if (part.part().state() == v1::PART_STATE_REFUSED) Note(checks::RefusedPart(part.part()));
  }
  if (Blocked()) return absl::OkStatus();

  RETURN_IF_ERROR(Begin());
  RETURN_IF_ERROR(AuditInput());
  if (!Blocked()) RETURN_IF_ERROR(Transform());
  if (Blocked()) {
    RETURN_IF_ERROR(Note(checks_.SkipOutput("an earlier stage failed")));
  } else {
    RETURN_IF_ERROR(SiftOutput());
  }
  bool wrote_rows = false;
  for (int i = 0; i < record_.tables_size(); ++i) {
    const StagedRows& staged = staged_.at(record_.tables(i).table());
    v1::AuditedTable& counts = *record_.mutable_audit()->mutable_tables(i);
    counts.set_rows(staged.rows);
    counts.set_relation(staging_.schema() + "." + staged.name);
    counts.set_rows_quarantined(staged.quarantined);
    wrote_rows |= staged.name != record_.tables(i).delivered();
    if (staged.layout->table->has_input() || !record_.tables(i).completed().empty()) {
      record_.set_follows_served(true);
    }
  }
  committed_ &= !wrote_rows;
  const std::string& inspector = contract_.contract().inspector_role();
  if (!inspector.empty()) RETURN_IF_ERROR(staging_.Share(db_, inspector));
  return wrote_rows ? records::NoteRowsWritten(db_, batch_.id, 0) : absl::OkStatus();
}

absl::StatusOr<records::Audit> Auditor::Run(bool committed) {
  committed_ = committed;
  RETURN_IF_ERROR(Derive());
  if (record_.complete()) {
    RETURN_IF_ERROR(Note(checks_.Judge(v1::STAGE_OUTPUT, committed_ ? &call_.pool : nullptr)));
  }
  return Conclude();
}

absl::Status Auditor::Resume(const records::Audit& earlier) {
  record_ = earlier;
  ASSIGN_OR_RETURN(context_,
                   ReadCheckContext(db_, contract_.contract(), layout_, batch_.batch.as_of()));
  for (const records::AuditedRows& rows : record_.tables()) {
    staged_[rows.table()] = {layout_.Find(rows.table()), rows.output(), rows.output_rows()};
  }
  return RestoreSubjects(db_, staging_, record_, v1::STAGE_OUTPUT, context_);
}

absl::StatusOr<records::Audit> Auditor::JudgeServed(const records::Audit& prepared,
                                                    const records::Publication& publication) {
  records::Audit served = prepared;
  for (int i = 0; i < served.tables_size(); ++i) {
    served.mutable_tables(i)->set_output(publication.undo(i).added());
  }
  // An earlier verdict on the served rows is replaced; what was done before they were served is
  // not.
  Waiver set_aside;
  served.mutable_audit()->clear_results();
  for (const v1::CheckResult& result : prepared.audit().results()) {
    const bool quarantined =
        result.on_fail() == v1::ON_FAIL_QUARANTINE && result.status() == v1::CHECK_STATUS_WARNED;
    if (quarantined) set_aside.emplace(result.table(), result.name());
    if (quarantined || result.stage() != v1::STAGE_OUTPUT || checks::IsRule(result)) {
      *served.mutable_audit()->add_results() = result;
    }
  }
  RETURN_IF_ERROR(Resume(served));
  for (auto& [name, subject] : context_.tables) subject.already_served = true;
  ASSIGN_OR_RETURN(Results results, checks_.Judge(v1::STAGE_OUTPUT, nullptr));
  std::erase_if(results, [&](const v1::CheckResult& result) {
    return !checks::Blocks(result) && set_aside.contains({result.table(), result.name()});
  });
  RETURN_IF_ERROR(Note(results));
  return Conclude();
}

absl::StatusOr<bool> Auditor::RowsStillHold(const Survey& survey) {
  for (const records::AuditedRows& rows : batch_.audit->tables()) {
    const postgres::TableLayout& table = *layout_.Find(rows.table());
    const Names supplied = checks::ToNames(rows.supplied());
    std::string source = staging_.Sql(rows.input().empty() ? rows.delivered() : rows.input());
    if (!rows.transformed().empty()) {
      const std::string input = std::exchange(source, staging_.Sql(rows.transformed()));
      // What it took from the clock is part of the audited rows.
      if (survey.Of(rows.table(), checks::rule::kTransform).tables) {
        ASSIGN_OR_RETURN(const bool same,
                         postgres::TransformStillYields(runner_, table, input, source, supplied));
        if (!same) return false;
      }
    }
    if (rows.completed().empty()) continue;
    const Subject subject{.table = table.table,
                          .columns = table.columns,
                          .rows = source,
                          .served = table.target.Sql(),
                          .supplied = supplied};
    ASSIGN_OR_RETURN(const bool same, postgres::CompletionStillYields(
                                          runner_, subject, staging_.Sql(rows.completed())));
    if (!same) return false;
  }
  return true;
}

absl::StatusOr<bool> Auditor::VerdictsStillHold(const Survey& survey) {
  const v1::Audit& earlier = batch_.audit->audit();
  const auto is_news = [&](const v1::CheckResult& now) {
    if (now.status() == v1::CHECK_STATUS_PASSED || now.status() == v1::CHECK_STATUS_SKIPPED ||
        waiver_.contains({now.table(), now.name()})) {
      return false;
    }
    const v1::CheckResult* before = FindResult(earlier, now);
    return before == nullptr || before->status() != now.status();
  };
  RETURN_IF_ERROR(Resume(*batch_.audit));
  for (const v1::Stage stage : {v1::STAGE_OUTPUT, v1::STAGE_INPUT}) {
    if (stage == v1::STAGE_INPUT) {
      const auto has_input = [](const records::AuditedRows& rows) { return !rows.input().empty(); };
      if (std::ranges::none_of(record_.tables(), has_input)) break;
      RETURN_IF_ERROR(RestoreSubjects(db_, staging_, record_, stage, context_));
    }
    ASSIGN_OR_RETURN(const Results results,
                     checks_.Recheck(stage, survey, earlier, contract_.generation()));
    if (std::ranges::any_of(results, is_news)) return false;
  }
  return true;
}

void Auditor::UpdateVolumes(records::Audit& audit) const {
  for (const records::Volume& now : checks_.volumes()) {
    for (records::Volume& volume : *audit.mutable_volumes()) {
      if (!now.measure().empty() && volume.table() == now.table() &&
          volume.measure() == now.measure())
        volume = now;
    }
  }
}

absl::StatusOr<Results> Auditor::Foresee(const records::Audit& audit) {
  RETURN_IF_ERROR(Resume(audit));
  return checks_.Foresee();
}

records::Audit Auditor::Conclude() {
  v1::Audit& audit = *record_.mutable_audit();
  ReportOrder order(contract_.contract());
  std::stable_sort(audit.mutable_results()->pointer_begin(), audit.mutable_results()->pointer_end(),
                   [&](const auto* a, const auto* b) { return order.Of(*a) < order.Of(*b); });
  checks::Conclude(audit);
  record_.set_revision(records::kAuditRevision);
  audit.set_contract_version(contract_.version());
  audit.set_generation(contract_.generation());
  *audit.mutable_duration() = google::protobuf::util::TimeUtil::MicrosecondsToDuration(
      absl::ToInt64Microseconds(absl::Now() - started_));

  // Every table's rows join the history, so that a volume check added later has one at once.
  record_.clear_volumes();
  for (const records::AuditedRows& rows : record_.tables()) {
    records::Volume& volume = *record_.add_volumes();
    volume.set_table(rows.table());
    volume.set_rows(rows.output_rows());
  }
  for (const records::Volume& volume : checks_.volumes()) {
    if (!volume.measure().empty()) *record_.add_volumes() = volume;
  }
  return record_;
}

}  // namespace wapgate::gate
