#include "server/backends/iceberg/workspace.h"

#include "checks/contract/settings.h"
#include "server/backends/iceberg/audit/auditor.h"
#include "server/backends/iceberg/audit/check_inputs.h"
#include "server/backends/iceberg/audit/seal.h"
#include "server/backends/iceberg/limits.h"
#include "server/backends/iceberg/served/publisher.h"
#include "server/backends/iceberg/served/refs.h"
#include "server/backends/iceberg/types.h"

namespace wapgate::iceberg {
namespace {

// Of a larger upsert no keys are kept, and it counts as having written any.
constexpr int64_t kMaxKeysKept = 2'000'000;

class LakeWorkspace final : public backends::Workspace, public backends::Branches {
 public:
  LakeWorkspace(std::unique_ptr<LakeCall> call, const v1::StoredContract& stored)
      : call_(std::move(call)), stored_(stored) {}

  absl::Status ReadTables() {
    ASSIGN_OR_RETURN(tables_, call_->Load(stored_.contract()));
    for (const v1::Table& declared : stored_.contract().tables()) {
      if (declared.partition_by().empty()) continue;
      const Table& table = tables_.at(declared.name());
      ASSIGN_OR_RETURN(const checks::Columns columns, ColumnsOf(table.name, table.schema()));
      RETURN_IF_ERROR(RequirePartitionTerms(declared, columns, &table));
    }
    layout_ = LayoutOf(stored_.contract(), tables_);
    return absl::OkStatus();
  }

  const std::string& layout() const override { return layout_; }

  absl::StatusOr<std::string> LayoutFor(const BatchRecord& batch) override {
    if (batch.layout == layout_ || batch.batch.branch().empty()) return layout_;
    ASSIGN_OR_RETURN(const Branch branch, ReadBranch(call_->db, batch));
    return LayoutOf(stored_.contract(), tables_, branch);
  }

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
      own.add_schemas(table.schema_id);
    }
    return StoreBranch(call_->db, batch, branch);
  }

  absl::Status OpenBranch(const BatchRecord& batch) override {
    ASSIGN_OR_RETURN(Branch branch, ReadBranch(call_->db, batch));
    if (branch.opened()) return absl::OkStatus();
    RETURN_IF_ERROR(OpenBranches(*call_, batch, tables_, branch));
    return StoreBranch(call_->db, batch, branch);
  }

  absl::StatusOr<std::vector<v1::Part>> SealBranch(const BatchRecord& batch) override {
    ASSIGN_OR_RETURN(Branch branch, ReadBranch(call_->db, batch));
    ASSIGN_OR_RETURN(std::vector<v1::Part> parts,
                     Seal(*call_, stored_.contract(), batch, tables_, branch));
    // Each commit of the gate's reads its table anew.
    RETURN_IF_ERROR(backends::RequireLayout(LayoutOf(stored_.contract(), tables_, branch), batch));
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
        if (!records::NeedsKeys(stored_.contract(), table) || own.row_count() > kMaxKeysKept)
          continue;
        *touched.mutable_partition_by() = table.key();
        RETURN_IF_ERROR(StoreKeys(batch, branch, table));
      } else if (!own.partitions().empty() || own.row_count() == 0) {
        *touched.mutable_partition_by() = table.partition_by();
        *touched.mutable_partitions() = own.partitions();
      }
    }
    return footprints;
  }

  absl::StatusOr<std::unique_ptr<backends::Publisher>> MakePublisher(
      const BatchRecord& batch, records::Audit& audit,
      const backends::PublishOrder& order) override {
    return iceberg::MakePublisher(*call_, stored_, tables_, batch, audit, order);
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
