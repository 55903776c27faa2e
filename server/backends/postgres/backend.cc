#include "server/backends/postgres/backend.h"

#include "checks/contract/place.h"
#include "checks/contract/settings.h"
#include "ingest/part_reader.h"
#include "server/backends/column_changes.h"
#include "server/backends/direct_appends.h"
#include "server/backends/postgres/audit/auditor.h"
#include "server/backends/postgres/audit/rollback_guard.h"
#include "server/backends/postgres/audit/trial.h"
#include "server/backends/postgres/describe.h"
#include "server/backends/postgres/diff.h"
#include "server/backends/postgres/direct/direct_append.h"
#include "server/backends/postgres/direct/proof.h"
#include "server/backends/postgres/erase/erase.h"
#include "server/backends/postgres/listing.h"
#include "server/backends/postgres/provenance.h"
#include "server/backends/postgres/publisher.h"
#include "server/backends/postgres/renamed_tables.h"
#include "server/backends/postgres/served/cleanup_advice.h"
#include "server/backends/postgres/served/footprint.h"
#include "server/backends/postgres/served/refresh.h"
#include "server/backends/postgres/served/targets.h"
#include "server/backends/postgres/served/undo.h"
#include "server/backends/postgres/staging/collect.h"
#include "server/backends/postgres/staging/inspector.h"
#include "server/backends/postgres/staging/kept_tables.h"
#include "server/backends/postgres/staging/receive.h"
#include "server/backends/postgres/staging/writer_schema.h"
#include "server/backends/postgres/trial/rows.h"
#include "server/backends/postgres/trial/stand_ins.h"
#include "server/backends/postgres/walls/proof.h"
#include "server/records/contracts.h"
#include "server/records/db/lock_waits.h"
#include "server/records/marks.h"

namespace wapgate::postgres {
namespace {

using backends::Session;

class PostgresWorkspace final : public backends::Workspace,
                                public backends::Uploads,
                                public backends::DirectAppends,
                                public backends::ServedAudits,
                                public backends::WriterSchemas {
 public:
  PostgresWorkspace(Session session, const Settings& settings, Dumps& dumps,
                    const v1::StoredContract& contract, Layout layout)
      : session_(std::move(session)),
        settings_(settings),
        dumps_(dumps),
        contract_(contract),
        layout_(std::move(layout)) {}

  const std::string& layout() const override { return layout_.digest; }

  absl::Status Open(const BatchRecord& batch) override {
    return Staging(batch.id).CreateLater(session_.db, layout_);
  }

  absl::Status Receive(const BatchRecord& batch, v1::DataFormat format, const backends::Feed& feed,
                       records::Part& part) override {
    if (direct_) return direct_->Receive(With(batch), format, feed, part);
    return ReceivePart(With(batch), format, feed, part);
  }

  bool MayAppendDirectly() const override { return IsPlainAppend(contract_.contract()); }

  absl::Status BeginAppend(const BatchRecord& batch,
                           const std::function<absl::Status()>& lock) override {
    // Reading a view's definition locks it and its tables, so that too is undone with the append.
    const auto lock_if_fit = [&]() -> absl::StatusOr<bool> {
      RETURN_IF_ERROR(FindReads(batch));
      // Those are judged once the rows are served.
      if (!reads_->indirect_siblings.empty()) return false;
      RETURN_IF_ERROR(lock());
      return true;
    };
    ASSIGN_OR_RETURN(direct_, DirectAppend::Begin(With(batch), session_.cancelled, lock_if_fit));
    if (!direct_) reads_.reset();  // The upload may take long.
    return absl::OkStatus();
  }

  absl::StatusOr<std::optional<records::Audit>> EndAppend(const BatchRecord& batch) override {
    if (!direct_) return std::nullopt;
    ASSIGN_OR_RETURN(std::optional<records::Audit> audit, direct_->End(With(batch)));
    if (!audit || !audit->audit().passed()) {
      direct_.reset();
      reads_.reset();
    }
    return audit;
  }

  std::function<absl::Status()> TakeUndoKeeper(const BatchRecord& batch) override {
    return direct_ ? direct_->TakeUndoKeeper(With(batch)) : nullptr;
  }

  absl::StatusOr<std::string> OpenSchema(const BatchRecord& batch,
                                         const v1::PartHeader& header) override {
    const WriterSchema schema(batch.id);
    RETURN_IF_ERROR(schema.Open(session_.db, contract_.contract(), layout_, header));
    return schema.name();
  }

  absl::StatusOr<Names> CollectFromWriter(const BatchRecord& batch, const Taker& take) override {
    return postgres::CollectFromWriter(With(batch), session_.cancelled, take);
  }

  absl::StatusOr<records::OtherDatasets> DatasetsRead(const BatchRecord& batch) override {
    RETURN_IF_ERROR(FindReads(batch));
    return reads_->total.datasets;
  }

  absl::StatusOr<records::Audit> Audit(const BatchRecord& batch,
                                       const backends::AuditOrder& order) override {
    RETURN_IF_ERROR(FollowTypes(batch));
    ASSIGN_OR_RETURN(records::Audit audit, Auditor(With(batch)).Run(order));
    RETURN_IF_ERROR(NoteKeptTables(With(batch), *audit.mutable_audit()));
    return audit;
  }

  absl::StatusOr<records::Audit> AuditServed(const BatchRecord& batch,
                                             const records::Audit& earlier) override {
    RETURN_IF_ERROR(FollowTypes(batch));
    return Auditor(With(batch)).JudgeServed(earlier);
  }

  absl::StatusOr<std::vector<records::Footprint>> FootprintsOf(
      const BatchRecord& batch, const records::Audit& audit) override {
    std::vector<records::Footprint> footprints;
    for (const OutgoingTable& table : OutgoingTables(Staging(batch.id), layout_, audit)) {
      ASSIGN_OR_RETURN(
          footprints.emplace_back(),
          FootprintOf(session_.db, Staging(batch.id), batch.id, table, contract_.contract()));
    }
    return footprints;
  }

  absl::StatusOr<std::unique_ptr<backends::Publisher>> MakePublisher(
      const BatchRecord& batch, records::Audit& audit,
      const backends::PublishOrder& order) override {
    if (direct_) return direct_->MakePublisher(With(batch), audit);
    RETURN_IF_ERROR(FindReads(batch));
    return postgres::MakePublisher(With(batch), *reads_, audit, order);
  }

  BoundBatch With(const BatchRecord& batch) const {
    return {session_.db, session_.pool, settings_, dumps_, contract_, layout_, batch};
  }

 private:
  absl::Status FindReads(const BatchRecord& batch) {
    if (reads_) return absl::OkStatus();
    ASSIGN_OR_RETURN(
        reads_, FindContractReads(session_.db, Staging(batch.id), contract_.contract(), layout_));
    return absl::OkStatus();
  }

  absl::Status FollowTypes(const BatchRecord& batch) const {
    if (reads_) return absl::OkStatus();
    return FollowContractTypes(session_.db, Staging(batch.id), contract_.contract(), layout_);
  }

  const Session session_;
  const Settings& settings_;
  Dumps& dumps_;
  const v1::StoredContract& contract_;
  const Layout layout_;
  std::optional<ContractReads> reads_;
  std::unique_ptr<DirectAppend> direct_;
};

absl::Status ValidateFormats(const v1::Contract& contract) {
  for (int i = 0; i < contract.tables_size(); ++i)
    RETURN_IF_ERROR(checks::At(checks::Element("tables", i) + ".format",
                               ingest::ValidateFormat(contract.tables(i).format())));
  return absl::OkStatus();
}

// Without what only publishing needs. Served rows are past the steps that made them.
v1::StoredContract ForTrial(v1::StoredContract stored, bool of_served_rows) {
  v1::Contract& contract = *stored.mutable_contract();
  contract.set_pattern(v1::PATTERN_WAP);
  contract.set_strategy(v1::STRATEGY_COPY);
  contract.clear_inspector_role();
  if (!of_served_rows) return stored;
  for (v1::Table& table : *contract.mutable_tables()) {
    table.clear_input();
    if (!table.has_changes()) continue;
    table.clear_changes();
    auto& list = *table.mutable_checks();
    list.erase(std::remove_if(list.begin(), list.end(), std::mem_fn(&v1::Check::has_shrink)),
               list.end());
  }
  return stored;
}

class PostgresBackend final : public backends::Backend,
                              public backends::Trials,
                              public CatalogProvenance,
                              public backends::Diffs,
                              public backends::Erasures,
                              public backends::Descriptions,
                              public backends::TableLists,
                              public PostgresWalls,
                              public backends::TableRenames {
 public:
  explicit PostgresBackend(Settings settings) : settings_(std::move(settings)) {}

  backends::BackendTraits traits() const override {
    return {.name = "postgres", .takes_rows = true};
  }
  bool Hosts(const v1::Contract& contract) const override { return contract.lake().empty(); }

  absl::StatusOr<backends::ContractEffects> ApplyContract(const Session& session,
                                                          const v1::Contract& contract,
                                                          Apply apply) const override {
    RETURN_IF_ERROR(RequireRoles(session.db, contract));
    RETURN_IF_ERROR(RevokeFormerInspector(session.db, contract));
    RETURN_IF_ERROR(ClaimTargets(session.db, contract));
    RETURN_IF_ERROR(ValidateFormats(contract));
    backends::ContractEffects effects;
    for (int i = 0; i < contract.tables_size(); ++i) {
      const v1::Table& table = contract.tables(i);
      ASSIGN_OR_RETURN(const Columns served, ReadColumns(session.db, checks::TargetOf(table)));
      const std::string path = checks::Element("tables", i);
      RETURN_IF_ERROR(checks::At(path, backends::ReviewColumns(session.db, contract, table, served,
                                                               apply, effects.advice)));
      RETURN_IF_ERROR(checks::At(path, PrepareTarget(session.db, contract, table, apply, effects)));
    }
    return effects;
  }

  absl::Status TryChecks(const Session& session, const v1::Contract& contract,
                         backends::ContractEffects& effects) const override {
    Connection& db = session.db;
    // Each contract by itself: the types of one extend the search path.
    return records::Rehearse(db, [&]() -> absl::Status {
      ASSIGN_OR_RETURN(const Layout layout, ReadLayout(db, contract));
      effects.layout = layout.digest;
      RETURN_IF_ERROR(TryContract(db, contract, layout, settings_.check_timeout));
      RETURN_IF_ERROR(RequireRefreshable(db, contract, effects.advice));
      const absl::StatusOr<v1::StoredContract> before =
          records::ReadContract(db, contract.dataset());
      if (absl::IsNotFound(before.status())) return absl::OkStatus();
      RETURN_IF_ERROR(before.status());
      ASSIGN_OR_RETURN(const Names advice, AdviseOnCleanup(db, before->contract(), layout));
      effects.advice.insert(effects.advice.end(), advice.begin(), advice.end());
      return absl::OkStatus();
    });
  }

  absl::StatusOr<v1::Contract> FollowRenamedTables(const Session& session,
                                                   const v1::Contract& before,
                                                   const v1::Contract& after) const override {
    return postgres::FollowRenamedTables(session.db, before, after);
  }

  absl::Status NoteTables(const Session& session, const v1::Contract& contract) const override {
    RETURN_IF_ERROR(RequireChildrenFollow(session.db, contract));
    RETURN_IF_ERROR(NoteRelations(session.db, contract));
    return records::NoteColumns(session.db, contract);
  }

  absl::StatusOr<records::Audit> Try(const Session& session, const v1::StoredContract& sent,
                                     const backends::TrialOrder& order,
                                     BatchRecord& trial) const override {
    Connection& db = session.db;
    const Staging staging(trial.id);
    RETURN_IF_ERROR(ValidateFormats(sent.contract()));
    ASSIGN_OR_RETURN(const Layout served, TrialLayout(db, staging, sent.contract()));
    RETURN_IF_ERROR(TryContract(db, sent.contract(), served, settings_.check_timeout));

    const bool of_served_rows = order.original == nullptr && !order.stage;
    const v1::StoredContract stored = ForTrial(sent, of_served_rows);
    Layout layout = served;
    for (int i = 0; i < stored.contract().tables_size(); ++i)
      layout.tables[i].table = &stored.contract().tables(i);
    if (of_served_rows || order.hides_served) RETURN_IF_ERROR(HideServedRows(db, staging, layout));
    RETURN_IF_ERROR(CreateTrialStaging(db, staging, layout));
    PostgresWorkspace workspace(session, settings_, dumps_, stored, layout);
    if (of_served_rows) {
      ASSIGN_OR_RETURN(trial.parts, CopyServed(workspace.With(trial), served));
      trial.batch.clear_dataset();  // No earlier batch is like them.
    } else if (order.stage) {
      RETURN_IF_ERROR(order.stage(workspace));
    } else if (order.original->batch.writer_schema().empty()) {
      ASSIGN_OR_RETURN(const Layout staged_as, ReadLayout(db, *order.staged_under));
      ASSIGN_OR_RETURN(trial.parts, CopyBatch(workspace.With(trial), *order.original, staged_as));
    } else {
      BatchRecord written = *order.original;
      written.audit.reset();  // So its staged tables stay as they are.
      RETURN_IF_ERROR(
          workspace.CollectFromWriter(written, std::bind_front(order.take, std::ref(workspace)))
              .status());
    }
    if (sent.contract().pattern() != v1::PATTERN_SIGNAL) return workspace.Audit(trial, {});
    ASSIGN_OR_RETURN(
        records::Audit early,
        workspace.Audit(trial, {.extent = backends::AuditOrder::Extent::kUntilServed}));
    if (!early.audit().passed()) return early;
    BatchRecord appended = trial;
    ASSIGN_OR_RETURN(appended.publication, PretendServed(db, staging, early, layout));
    return PostgresWorkspace(session, settings_, dumps_, stored, layout)
        .AuditServed(appended, early);
  }

  absl::StatusOr<std::unique_ptr<backends::Workspace>> Bind(
      const Session& session, const v1::StoredContract& contract) const override {
    ASSIGN_OR_RETURN(Layout layout, ReadLayout(session.db, contract.contract()));
    return std::make_unique<PostgresWorkspace>(session, settings_, dumps_, contract,
                                               std::move(layout));
  }

  absl::StatusOr<v1::TableFacts> DescribeTable(
      const Session& session, const v1::DescribeTableRequest& request) const override {
    return postgres::DescribeTable(session.db, request.table(), settings_.check_timeout);
  }

  absl::StatusOr<checks::Names> ListTables(const Session& session,
                                           const std::string& schema) const override {
    return postgres::ListTables(session.db, schema);
  }

  absl::StatusOr<backends::RowListing> ListRows(const Session& session,
                                                const v1::Contract& contract,
                                                const BatchRecord& batch,
                                                const v1::ListFailedRowsRequest& request,
                                                backends::RowCursor from) const override {
    return postgres::ListRows(session.db, settings_.check_timeout, contract, batch, request, from);
  }

  absl::StatusOr<std::optional<std::string>> Undo(const Session& session,
                                                  const BatchRecord& batch) const override {
    RETURN_IF_ERROR(GuardedUndo(session, batch, Undoing::kForReal));
    return std::nullopt;
  }

  absl::Status RehearseUndo(const Session& session, const BatchRecord& batch) const override {
    return GuardedUndo(session, batch, Undoing::kRehearsal);
  }

  absl::StatusOr<std::unique_ptr<backends::DiffSource>> OpenDiff(
      const Session& session, const v1::StoredContract& contract, const BatchRecord& batch,
      const records::Audit& audit) const override {
    return postgres::OpenDiff(session, settings_, dumps_, contract, batch, audit);
  }

  absl::StatusOr<backends::Erased> Erase(const Session& session, const v1::StoredContract& stored,
                                         const v1::EraseRequest& request,
                                         const std::vector<BatchRecord>& batches,
                                         v1::EraseResponse& response) const override {
    Layout layout;
    if (Hosts(stored.contract()) && !stored.dropped()) {
      ASSIGN_OR_RETURN(layout, ReadLayout(session.db, stored.contract()));
    }
    if (stored.dropped()) response.add_out_of_reach("The tables that the dataset served.");
    return EraseRows(session.db, dumps_, layout, request, batches, response);
  }

  absl::Status Drop(const Session& session, const BatchRecord& batch,
                    backends::Visibility rows) const override {
    Connection& db = session.db;
    if (rows == backends::Visibility::kThisTransaction) return Staging(batch.id).DropAllBut(db, {});
    const bool undoable = batch.publication && batch.publication->publication().undo_kept();
    const Names keep = undoable ? UndoTables(*batch.publication) : Names();
    absl::Status dropped;
    ASSIGN_OR_RETURN(const int64_t dump, dumps_.UnlessDumping(db, batch.id, records::kMoment, [&] {
      dropped = WithSavepoint(db, [&] { return Staging(batch.id).DropAllBut(db, keep); });
      if (!batch.batch.writer_schema().empty())
        dropped.Update(WithSavepoint(db, [&] { return WriterSchema(batch.id).Drop(db); }));
      return absl::OkStatus();  // One may be gone although the other is not.
    }));
    if (dump != 0) return Error(v1::ERROR_REASON_BUSY, "process {} may be taking a dump", dump);
    return dropped;
  }

 private:
  absl::Status GuardedUndo(const Session& session, const BatchRecord& batch, Undoing how) const {
    ASSIGN_OR_RETURN(const v1::StoredContract stored,
                     records::ReadContract(session.db, batch.batch.dataset()));
    for (const records::Undo& undo : batch.publication->undo()) {
      RETURN_IF_ERROR(RequireSameTable(session.db, batch.id, stored.contract(), undo.target()));
    }
    RollbackGuard guard(session.db, batch, settings_.check_timeout);
    RETURN_IF_ERROR(guard.Before());
    RETURN_IF_ERROR(
        postgres::Undo(session.db, Staging(batch.id), stored.contract(), *batch.publication, how));
    return guard.After();
  }

  const Settings settings_;
  mutable Dumps dumps_;
};

}  // namespace

std::unique_ptr<backends::Backend> MakeBackend(Settings settings) {
  return std::make_unique<PostgresBackend>(std::move(settings));
}

}  // namespace wapgate::postgres
