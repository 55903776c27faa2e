#include "server/backends/postgres/audit/statistics.h"

#include "checks/contract/settings.h"
#include "checks/kinds/traits.h"
#include "server/backends/postgres/audit/probe_runner.h"

namespace wapgate::postgres {
namespace {

// Up to here, statistics cost more than they save, unless the contract has conditions of its own.
constexpr int64_t kSmallBatch = 1000;

bool IsWorthAnalyzing(const v1::Contract& contract, int64_t rows) {
  if (rows < kRowsWorthAnalyzing || rows > kSmallBatch) return rows > kSmallBatch;
  const auto filters = [](const v1::Check& check) {
    return !check.where().empty() ||
           checks::TraitsOf(checks::KindOf(check)).judges == checks::Judges::kByOwnQuery;
  };
  return std::ranges::any_of(contract.tables(), [&](const v1::Table& table) {
    return table.has_input() || std::ranges::any_of(table.checks(), filters);
  });
}

}  // namespace

absl::Status AnalyzeDerived(const BoundBatch& work, const StagedRows& staged) {
  if (!IsWorthAnalyzing(work.contract(), staged.rows)) return absl::OkStatus();
  return work.staging().Analyze(work.db, {staged.name});
}

absl::StatusOr<backends::Visibility> AnalyzeDelivered(const BoundBatch& work,
                                                      const AuditedDataset& dataset,
                                                      backends::Visibility parts) {
  using backends::Visibility;
  Names tables;
  bool large = false;
  for (const auto& [name, staged] : dataset.staged) {
    if (IsWorthAnalyzing(work.contract(), staged.rows)) tables.push_back(staged.name);
    large |= staged.rows >= kManyRows;
  }
  const auto analyze = [&](Connection& db) { return work.staging().Analyze(db, tables); };
  const auto beside =
      parts == Visibility::kCommitted && large ? work.pool.StartBeside(work.db, analyze) : nullptr;
  RETURN_IF_ERROR(beside ? beside() : analyze(work.db));
  return beside ? Visibility::kCommitted : Visibility::kThisTransaction;
}

}  // namespace wapgate::postgres
