// The gate's own rules, which hold whatever a contract's checks say. Each yields a result only when
// it does not pass.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wapgate/v1/batch.pb.h"

namespace wapgate::checks {

namespace rule {
inline constexpr char kInput[] = "input";
inline constexpr char kBadRows[] = "bad_rows";
inline constexpr char kExtraColumns[] = "extra_columns";
inline constexpr char kBytes[] = "bytes";
inline constexpr char kTransform[] = "transform";
inline constexpr char kNotEmpty[] = "not_empty";
inline constexpr char kMaxQuarantined[] = "max_quarantined";
inline constexpr char kUpsertKey[] = "upsert_key";
inline constexpr char kConstraints[] = "constraints";
// Only in a lake, so elsewhere a check may have this name.
inline constexpr char kMode[] = "mode";
// A check may have one of these names too. The rule then goes by another.
inline constexpr char kChanges[] = "changes";
inline constexpr char kTies[] = "ties";
inline constexpr char kLoss[] = "loss";
inline constexpr char kPartitionLoss[] = "partition_loss";
inline constexpr char kRepeat[] = "repeat";
inline constexpr char kOrphans[] = "orphans";
inline constexpr char kSpaces[] = "spaces";
inline constexpr char kExponents[] = "exponents";
inline constexpr char kQuotes[] = "quotes";
inline constexpr const char* kAll[] = {kInput,          kBadRows,   kExtraColumns,
                                       kBytes,          kTransform, kNotEmpty,
                                       kMaxQuarantined, kUpsertKey, kConstraints};
}  // namespace rule

// What a rule's result is called in this table.
std::string RuleName(const char* rule, const v1::Table& table);

using Finding = std::optional<v1::CheckResult>;

// What a table's parts add up to.
struct PartTotals {
  int64_t rows = 0;
  int64_t bad_rows = 0;
  int64_t empty_rows = 0;
  int64_t bytes = 0;
  std::vector<std::string> columns;
  std::vector<std::string> extra_columns;

  void Add(const v1::Part& part);
};

v1::CheckResult RefusedPart(const v1::Part& part);
v1::CheckResult LostRows(const std::string& table, int64_t found, int64_t staged);
v1::CheckResult BrokenTransform(const v1::Table& table, const std::string& error);
v1::CheckResult RefusedByServedTable(const std::string& table, const std::string& error);
Finding JudgeBadRows(const v1::Table& table, const PartTotals& delivery);
Finding JudgeExtraColumns(const v1::Table& table, const PartTotals& delivery);
Finding JudgeBytes(const v1::Table& table, const PartTotals& delivery);
// Why a table has no row to publish.
enum class Emptiness { kNoRows, kAllSetAside };
Finding JudgeEmptiness(const v1::Table& table, Emptiness emptiness);
Finding JudgeQuarantine(const v1::Table& table, v1::Stage stage, int64_t quarantined, int64_t of);

// What a served batch has appended before: a part, or with no name all of the rows.
struct RepeatedPart {
  std::string name;
  int64_t rows = 0;
  std::string batch_id;
};
inline constexpr char kNoRepeat[] = "rows that no served batch has delivered";
v1::CheckResult Repeated(const v1::Table& table, const std::vector<RepeatedPart>& parts,
                         int64_t delivered);

// A rule's failure in the output.
v1::CheckResult BrokenRule(const char* rule, const v1::Table& table, const std::string& expected,
                           const std::string& message);

bool IsRule(const v1::CheckResult& result);

// Whether the result rejects its batch, and whether an override may waive that.
bool Blocks(const v1::CheckResult& result);
bool CanBeWaived(const v1::CheckResult& result);
// Whether it is the failure of a check with `on_fail: review`.
bool AsksForReview(const v1::CheckResult& result);
// Whether it does either: only a person can then have the batch published.
bool HoldsBack(const v1::CheckResult& result);

bool NeedsApproval(const v1::Audit& audit);
// PASSED, WAITING or REJECTED.
v1::BatchState StateAfter(const v1::Audit& audit);

// Sets `passed` and `failed_stage` from the results.
void Conclude(v1::Audit& audit);

}  // namespace wapgate::checks
