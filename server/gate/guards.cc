#include "server/gate/guards.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <google/protobuf/util/time_util.h>

#include "server/gate/walls.h"
#include "server/records/contracts.h"

namespace wapgate::gate {
namespace {

constexpr size_t kMaxNameBytes = 200;

const char* Advice(const BatchRecord& batch) {
  if (batch.served() && batch.state() != v1::BATCH_STATE_PUBLISHED) {
    return "is served without a signal; roll it back, or publish it (with an override if it "
           "failed)";
  }
  switch (batch.state()) {
    case v1::BATCH_STATE_STAGING:
      return "is still staging; audit it, then publish it, or discard it";
    case v1::BATCH_STATE_PASSED:
      return "has passed its audit and is sealed; publish it, or discard it";
    case v1::BATCH_STATE_WAITING:
      return "is sealed, and waits for approval; a reviewer can approve it, or discard it";
    case v1::BATCH_STATE_REJECTED:
      if (batch.audit->audit().failed_stage() == v1::STAGE_PUBLISH) {
        return "was refused by the served table; its report says why; mend the table and audit "
               "again, or send all of it again, corrected, with retry";
      }
      return "was rejected; its report says why; send all of it again, corrected, with retry";
    case v1::BATCH_STATE_PUBLISHING:
      return "is being published; publish it again, to learn the outcome";
    case v1::BATCH_STATE_PUBLISHED:
      return "is published; use a new batch id, or roll it back";
    case v1::BATCH_STATE_ROLLED_BACK:
      return "was rolled back; send it again with retry";
    default:
      return "was discarded; send it again with retry";
  }
}

}  // namespace

absl::Status RequireName(const char* field, const std::string& value) {
  if (value.empty()) return Error(v1::ERROR_REASON_INVALID_REQUEST, "{} is missing", field);
  return RequireNameIfAny(field, value);
}

absl::Status RequireNameIfAny(const char* field, const std::string& value) {
  if (value.size() > kMaxNameBytes ||
      std::any_of(value.begin(), value.end(), absl::ascii_iscntrl)) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST,
                 "{} must be at most {} bytes, with no control characters", field, kMaxNameBytes);
  }
  return absl::OkStatus();
}

absl::Status WrongState(const BatchRecord& batch, const char* action) {
  return Error(v1::ERROR_REASON_WRONG_STATE, "cannot {}: {} {}", action, batch.Label(),
               Advice(batch));
}

absl::Status BlameDataset(Connection& db, const std::string& dataset, absl::Status status) {
  if (absl::IsNotFound(status)) RETURN_IF_ERROR(records::ReadPastContract(db, dataset).status());
  return status;
}

absl::StatusOr<BatchRecord> LockBatch(Connection& db, const std::string& dataset,
                                      const std::string& batch_id,
                                      absl::StatusOr<v1::StoredContract>* contract) {
  auto batch = records::LockBatch(db, dataset, batch_id, records::Parts::kWith, contract);
  RETURN_IF_ERROR(BlameDataset(db, dataset, batch.status()));
  return batch;
}

absl::StatusOr<std::unique_ptr<backends::Workspace>> WorkspaceOf(const Call& call, Connection& db,
                                                                 const v1::StoredContract& contract,
                                                                 const BatchRecord& batch,
                                                                 bool only_staging) {
  RETURN_IF_ERROR(ProveStored(call, db, contract, &batch, only_staging));
  ASSIGN_OR_RETURN(auto workspace,
                   call.registry.For(contract.contract()).Bind(call.In(db), contract));
  ASSIGN_OR_RETURN(const std::string layout, workspace->LayoutFor(batch));
  RETURN_IF_ERROR(backends::RequireLayout(layout, batch));
  return workspace;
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

bool HasRefusedPart(const BatchRecord& batch) {
  return std::ranges::any_of(batch.parts, [](const records::Part& part) {
    return part.part().state() == v1::PART_STATE_REFUSED;
  });
}

absl::Status RequireTime(const google::protobuf::Timestamp& as_of) {
  using google::protobuf::util::TimeUtil;
  if (as_of.seconds() >= TimeUtil::kTimestampMinSeconds &&
      as_of.seconds() <= TimeUtil::kTimestampMaxSeconds && as_of.nanos() >= 0 &&
      as_of.nanos() <= 999'999'999) {
    return absl::OkStatus();
  }
  return Error(v1::ERROR_REASON_INVALID_REQUEST, "as_of is not a time from year 1 to 9999");
}

absl::Status RequireRowsKept(const BatchRecord& batch) {
  if (batch.rows_kept) return absl::OkStatus();
  return Error(v1::ERROR_REASON_ROWS_GONE, "the staged rows of {} are no longer kept{}",
               batch.Label(),
               batch.state() == v1::BATCH_STATE_DISCARDED ? "" : "; its report has samples");
}

absl::Status BadPageToken() {
  return Error(v1::ERROR_REASON_INVALID_REQUEST, "page_token is not from an earlier page");
}

}  // namespace wapgate::gate
