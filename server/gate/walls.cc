#include "server/gate/walls.h"

#include "checks/contract/place.h"
#include "checks/contract/settings.h"
#include "server/gate/drop_and_rename.h"
#include "server/records/contract_index.h"

namespace wapgate::gate {
namespace {

using backends::Access;
using Proof = std::function<absl::StatusOr<backends::Definitions>(records::Connection&)>;

absl::StatusOr<const backends::Walls*> WallsOf(const backends::Backend& backend) {
  return backends::Require<const backends::Walls>(backend);
}

void RepeatAtEnd(const Call& call, const backends::Definitions& before, const Proof& proof) {
  if (before.empty()) return;
  call.proofs.emplace_back([before, proof](records::Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(const backends::Definitions after, proof(db));
    const std::string name = backends::FirstRedefined(before, after);
    if (name.empty()) return absl::OkStatus();
    return Error(v1::ERROR_REASON_BUSY, "{} was redefined during the call; repeat the call", name);
  });
}

// The names by which a contract writes.
absl::Status RequireTargetsInside(const v1::Wall& wall, const v1::Contract& contract,
                                  Access access) {
  for (int i = 0; i < contract.tables_size(); ++i) {
    RETURN_IF_ERROR(
        checks::At(checks::Element("tables", i) + ".target",
                   backends::RequireInside(wall, checks::TargetOf(contract.tables(i)), access)));
  }
  return absl::OkStatus();
}

absl::Status RequireCallersTables(const Call& call, const v1::Contract& contract, Access access) {
  const std::optional<v1::Wall>& wall = call.confinement.schemas;
  if (!wall || RequireTargetsInside(*wall, contract, access).ok()) return absl::OkStatus();
  return backends::Breach(
      *wall, fmt::format("dataset '{}' has a table that the token may not {}", contract.dataset(),
                         access == Access::kRead ? "read" : "write"));
}

// As the wall of a stored contract speaks to whoever calls later.
absl::Status AsLeftWall(const v1::Contract& contract, const absl::Status& status) {
  const absl::Status located = checks::Locate(status, {});
  if (ReasonOf(located) != v1::ERROR_REASON_NOT_PERMITTED) return located;
  return Error(v1::ERROR_REASON_NOT_PERMITTED,
               "the contract of '{}' does not stay inside the wall of whoever applied it: {}",
               contract.dataset(), MessageOf(located));
}

absl::Status ProveNowAndAtEnd(const Call& call, records::Connection& db,
                              const backends::ProofOrder& order) {
  RETURN_IF_ERROR(RequireTargetsInside(order.wall, order.contract, Access::kWrite));
  ASSIGN_OR_RETURN(const auto* walls, WallsOf(call.registry.For(order.contract)));
  ASSIGN_OR_RETURN(const backends::Definitions proved, walls->Prove(call.In(db), order));
  std::optional<records::BatchRecord> batch;
  if (order.batch != nullptr) batch = *order.batch;
  // By then, tables that the transaction made may have been undone.
  RepeatAtEnd(call, proved,
              [&call, walls, batch, contract = order.contract, wall = order.wall,
               only_staging = order.only_staging](records::Connection& later) {
                return walls->Prove(call.In(later), {contract, wall, true,
                                                     batch ? &*batch : nullptr, only_staging});
              });
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::optional<v1::Wall>> WallOfCaller(const Call& call, records::Connection& db,
                                                     const std::string& lake) {
  if (!call.confinement.datasets) return call.confinement.schemas;
  const auto is_own = [&](const std::string& dataset, const checks::Names& /*schemas*/) {
    return call.confinement.datasets(dataset);
  };
  ASSIGN_OR_RETURN(const checks::Names own, records::FindDatasets(db, is_own));
  ASSIGN_OR_RETURN(const auto all, records::ListContracts(db, "", INT32_MAX, own));
  std::map<checks::TableName, bool> used;  // whether each is written
  for (const v1::StoredContract& stored : all) {
    const v1::Contract& contract = stored.contract();
    if (contract.lake() != lake) continue;
    for (const v1::Table& table : contract.tables()) used[checks::TargetOf(table)] = true;
    for (const std::string& view : contract.refresh()) {
      ASSIGN_OR_RETURN(const checks::TableName name, checks::TableName::Parse(view));
      used[name] = true;
    }
    ASSIGN_OR_RETURN(const auto* walls, WallsOf(call.registry.For(contract)));
    ASSIGN_OR_RETURN(const auto named, walls->TablesNamed(call.In(db), contract));
    for (const checks::TableName& name : named) {
      if (!stored.has_wall() || backends::IsInside(stored.wall(), name, Access::kRead))
        used.emplace(name, false);
    }
  }
  v1::Wall wall;
  for (const auto& [name, written] : used) {
    v1::WallPart& part = *wall.add_tables();
    part.set_schema(name.schema);
    part.set_table(name.table);
    part.set_writable(written);
  }
  return wall;
}

absl::Status RequireOwnDataset(const Call& call, records::Connection& db,
                               const std::string& dataset, Access access) {
  if (!call.confinement.schemas || dataset.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const auto stored, FindContract(db, dataset));
  return stored ? RequireCallersTables(call, stored->contract(), access) : absl::OkStatus();
}

absl::Status ProveSent(const Call& call, records::Connection& db,
                       const backends::ProofOrder& order) {
  RETURN_IF_ERROR(RequireOwnDataset(call, db, order.contract.dataset(), Access::kWrite));
  ASSIGN_OR_RETURN(const std::string old_name, PendingRename(db, order.contract));
  RETURN_IF_ERROR(
      checks::At("renamed_from", RequireOwnDataset(call, db, old_name, Access::kWrite)));
  return ProveNowAndAtEnd(call, db, order);
}

absl::Status ProveStored(const Call& call, records::Connection& db,
                         const v1::StoredContract& stored, const records::BatchRecord* batch,
                         bool only_staging) {
  const v1::Contract& contract = stored.contract();
  RETURN_IF_ERROR(RequireCallersTables(call, contract, Access::kRead));  // It may be a past one.
  if (!stored.has_wall()) return absl::OkStatus();
  return AsLeftWall(
      contract, ProveNowAndAtEnd(call, db, {contract, stored.wall(), false, batch, only_staging}));
}

absl::Status ProveUndo(const Call& call, records::Connection& db, const v1::StoredContract& current,
                       const records::BatchRecord& batch) {
  RETURN_IF_ERROR(RequireCallersTables(call, current.contract(), Access::kWrite));
  RETURN_IF_ERROR(ProveStored(call, db, current, &batch));
  const uint32_t version = batch.audit->audit().contract_version();
  if (version == current.version() || !(current.has_wall() || call.confinement.schemas))
    return absl::OkStatus();
  ASSIGN_OR_RETURN(const v1::StoredContract past,
                   records::ReadPastContract(db, batch.batch.dataset(), version));
  v1::Contract written;
  written.set_dataset(batch.batch.dataset());
  written.set_lake(past.contract().lake());
  for (const v1::Table& table : past.contract().tables())
    written.add_tables()->set_target(table.target());
  RETURN_IF_ERROR(RequireCallersTables(call, written, Access::kWrite));
  if (!current.has_wall()) return absl::OkStatus();
  return AsLeftWall(written, ProveNowAndAtEnd(call, db, {written, current.wall()}));
}

absl::Status ProveDescription(const Call& call, records::Connection& db,
                              const backends::Backend& backend,
                              const v1::DescribeTableRequest& request) {
  ASSIGN_OR_RETURN(const std::optional<v1::Wall> wall, WallOfCaller(call, db, request.lake()));
  if (!wall) return absl::OkStatus();
  ASSIGN_OR_RETURN(const auto* walls, WallsOf(backend));
  const Proof proof = [&call, walls, request, wall = *wall](records::Connection& in) {
    return walls->ProveDescription(call.In(in), request, wall);
  };
  ASSIGN_OR_RETURN(const backends::Definitions proved, proof(db));
  RepeatAtEnd(call, proved, proof);
  return absl::OkStatus();
}

}  // namespace wapgate::gate
