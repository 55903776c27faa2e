#include "server/backends/backend.h"

namespace wapgate::backends {
namespace {

absl::Status NotItsWay(const BatchRecord& batch, const char* what) {
  return Error(v1::ERROR_REASON_WRONG_PATTERN, "the dataset of {} takes no {}", batch.Label(),
               what);
}

}  // namespace

absl::Status Workspace::Receive(const BatchRecord& batch, v1::DataFormat, const Feed&,
                                records::Part&) {
  return NotItsWay(batch, "uploads");
}

absl::StatusOr<checks::Names> Workspace::CollectFromWriter(const BatchRecord& batch, const Taker&) {
  return NotItsWay(batch, "writer's schema");
}

absl::StatusOr<std::vector<v1::Part>> Workspace::SealBranch(const BatchRecord& batch) {
  return NotItsWay(batch, "branch");
}

absl::StatusOr<records::Audit> Workspace::AuditServed(const BatchRecord& batch,
                                                      const records::Audit&) {
  return NotItsWay(batch, "audit of served rows");
}

absl::StatusOr<Settlement> Backend::Settle(const Session&, const BatchRecord& batch,
                                           const std::string&) const {
  return NotItsWay(batch, "intent");
}

absl::Status Backend::TryChecks(const Session&, const v1::Contract&, ContractEffects&) const {
  return absl::OkStatus();
}

absl::Status Backend::FinishApplying(const Session&, const v1::Contract&) const {
  return absl::OkStatus();
}

absl::StatusOr<records::Audit> Backend::Try(const Session&, const v1::StoredContract&,
                                            const TrialOrder&, BatchRecord& trial) const {
  return NotItsWay(trial, "trial");
}

absl::StatusOr<v1::TableFacts> Backend::DescribeTable(const Session&,
                                                      const std::string& table) const {
  return Error(v1::ERROR_REASON_WRONG_PATTERN, "{} cannot be described here", table);
}

absl::StatusOr<checks::Names> Backend::ListTables(const Session&, const std::string& schema) const {
  return Error(v1::ERROR_REASON_WRONG_PATTERN, "{} cannot be listed here", schema);
}

absl::Status RequireLayout(const std::string& layout, const BatchRecord& batch) {
  if (layout == batch.layout) return absl::OkStatus();
  return Error(v1::ERROR_REASON_COLUMNS_CHANGED,
               "the tables, their columns, mode or format have changed since {} was staged; {}",
               batch.Label(),
               batch.served() ? "roll it back, or publish it with an override"
                              : "discard it, and stage it again with retry");
}

}  // namespace wapgate::backends
