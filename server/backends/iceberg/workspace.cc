#include "server/backends/iceberg/workspace.h"

#include "checks/contract/settings.h"
#include "checks/removal.h"
#include "server/backends/iceberg/audit/check_inputs.h"
#include "server/backends/iceberg/audit/seal.h"
#include "server/backends/iceberg/served/plans.h"
#include "server/backends/iceberg/served/refs.h"

namespace wapgate::iceberg {
namespace {

// Of a larger upsert no keys are kept, and it counts as having written any.
constexpr int64_t kMaxKeysKept = 2'000'000;

class LakeWorkspace final : public backends::Workspace {
 public:
  LakeWorkspace(std::unique_ptr<LakeCall> call, const v1::StoredContract& stored)
      : call_(std::move(call)), stored_(stored) {}

  absl::Status ReadTables() {
    ASSIGN_OR_RETURN(tables_, call_->Load(stored_.contract()));
    layout_ = LayoutOf(stored_.contract(), tables_);
    return absl::OkStatus();
  }

  const std::string& layout() const override { return layout_; }

  absl::Status Open(const BatchRecord& batch) override {
    Branch branch;
    branch.set_lake(call_->lake);
    for (const v1::Table& declared : stored_.contract().tables()) {
      const Table& table = tables_.at(declared.name());
      BranchTable& own = *branch.add_tables();
      own.set_name(declared.name());
      own.mutable_target()->set_namespace_(table.name.schema);
      own.mutable_target()->set_table(table.name.table);
      own.set_uuid(table.uuid);
    }
    return StoreBranch(call_->db, batch, branch);
  }

  absl::StatusOr<std::string> OpenForWriter(const BatchRecord& batch,
                                            const v1::PartHeader& /*header*/) override {
    ASSIGN_OR_RETURN(Branch branch, ReadBranch(call_->db, batch));
    if (!branch.opened()) {
      RETURN_IF_ERROR(OpenBranches(*call_, batch, tables_, branch));
      RETURN_IF_ERROR(StoreBranch(call_->db, batch, branch));
    }
    return batch.batch.branch();
  }

  absl::StatusOr<std::vector<v1::Part>> SealBranch(const BatchRecord& batch) override {
    ASSIGN_OR_RETURN(Branch branch, ReadBranch(call_->db, batch));
    ASSIGN_OR_RETURN(std::vector<v1::Part> parts,
                     Seal(*call_, stored_.contract(), batch, tables_, branch));
    RETURN_IF_ERROR(RequireSameLayout(batch));
    RETURN_IF_ERROR(StoreBranch(call_->db, batch, branch));
    return parts;
  }

  absl::StatusOr<records::OtherDatasets> DatasetsRead(const BatchRecord& batch) override {
    ASSIGN_OR_RETURN(Branch branch, ReadBranch(call_->db, batch));
    return iceberg::DatasetsRead(With(batch, branch));
  }

  absl::StatusOr<records::Audit> Audit(const BatchRecord& batch,
                                       const backends::AuditOrder& /*order*/) override {
    ASSIGN_OR_RETURN(Branch branch, ReadBranch(call_->db, batch));
    ASSIGN_OR_RETURN(records::Audit audit, AuditBranch(With(batch, branch)));
    RETURN_IF_ERROR(StoreBranch(call_->db, batch, branch));
    return audit;
  }

  absl::StatusOr<std::vector<records::Footprint>> FootprintsOf(
      const BatchRecord& batch, const records::Audit& /*audit*/) override {
    ASSIGN_OR_RETURN(const Branch branch, ReadBranch(call_->db, batch));
    std::vector<records::Footprint> footprints;
    for (const BranchTable& own : branch.tables()) {
      if (own.head() == 0) continue;
      const v1::Table& table = *checks::FindTable(stored_.contract(), own.name());
      records::Touched& touched = footprints.emplace_back().touched;
      touched.set_table(own.name());
      if (table.mode() == v1::MODE_UPSERT) {
        if (!table.newer_by().empty() || own.row_count() > kMaxKeysKept) continue;
        *touched.mutable_partition_by() = table.key();
        RETURN_IF_ERROR(StoreKeys(batch, branch, table));
      } else if (!own.partitions().empty() || own.row_count() == 0) {
        *touched.mutable_partition_by() = table.partition_by();
        *touched.mutable_partitions() = own.partitions();
      }
    }
    return footprints;
  }

  absl::StatusOr<backends::PublishOutcome> Publish(const BatchRecord& batch, records::Audit& audit,
                                                   const backends::PublishOrder& order) override {
    ASSIGN_OR_RETURN(const backends::Recheck recheck, order.hold());
    ASSIGN_OR_RETURN(Branch branch, ReadBranch(call_->db, batch));
    RETURN_IF_ERROR(ReadTables());
    RETURN_IF_ERROR(RequireSameLayout(batch));
    const BoundBranch work = With(batch, branch);
    RETURN_IF_ERROR(RequireFastForward(work));
    RETURN_IF_ERROR(RequireNoLaterWrite(batch, work.tables, branch));
    if (recheck != backends::Recheck::kNothing) {
      ASSIGN_OR_RETURN(const bool holds, VerdictsStillHold(work, order.waiver, audit));
      if (!holds) return backends::Stale{};
    }
    ASSIGN_OR_RETURN(backends::Intended intended, PlanPublication(work));
    RETURN_IF_ERROR(RequireSameLayout(batch));
    // `main` has not moved since the audit counted these.
    for (auto& published : *intended.publication.mutable_publication()->mutable_tables()) {
      for (const v1::AuditedTable& audited : audit.audit().tables()) {
        if (audited.table() == published.table()) checks::CopyRemoval(audited, published);
      }
    }
    return intended;
  }

 private:
  BoundBranch With(const BatchRecord& batch, Branch& branch) {
    return {*call_, stored_, batch, tables_, branch};
  }

  absl::Status StoreKeys(const BatchRecord& batch, const Branch& branch, const v1::Table& table) {
    ASSIGN_OR_RETURN(const CheckInputs inputs,
                     CheckInputs::Of(*call_, stored_.contract(), batch, tables_, branch));
    const checks::Subject& subject = inputs.context.tables.at(table.name());
    ASSIGN_OR_RETURN(
        const records::Rows rows,
        call_->trino.Query(inputs.names.Before(fmt::format(
            "SELECT '{{' || array_join(array_agg(hash), ',') || '}}' FROM ({}) k (hash) "
            "GROUP BY abs(hash % {})",
            subject.dialect->HashesOf(subject.rows, checks::ToNames(table.key())),
            kMaxKeysKept / records::kKeysInArray))));
    Names arrays;
    for (const records::Row& row : rows) arrays.push_back(row.Text(0));
    return records::StoreKeys(call_->db, batch.id, records::TargetKey(stored_.contract(), table),
                              "SELECT unnest($3::text[])::bigint[]", {arrays});
  }

  // Each commit of the gate's reads its table anew.
  absl::Status RequireSameLayout(const BatchRecord& batch) const {
    return backends::RequireLayout(LayoutOf(stored_.contract(), tables_), batch);
  }

  const std::unique_ptr<LakeCall> call_;
  const v1::StoredContract& stored_;
  Tables tables_;
  std::string layout_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<backends::Workspace>> MakeWorkspace(
    std::unique_ptr<LakeCall> call, const v1::StoredContract& contract) {
  auto workspace = std::make_unique<LakeWorkspace>(std::move(call), contract);
  RETURN_IF_ERROR(workspace->ReadTables());
  return workspace;
}

}  // namespace wapgate::iceberg
