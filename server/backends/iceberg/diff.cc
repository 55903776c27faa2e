#include "server/backends/iceberg/diff.h"

#include <algorithm>

#include "checks/contract/settings.h"
#include "checks/dialects/trino.h"
#include "checks/rules.h"
#include "server/backends/iceberg/audit/auditor.h"
#include "server/backends/iceberg/audit/relations.h"
#include "server/backends/iceberg/types.h"

namespace wapgate::iceberg {
namespace {

// Whether the writer has changed just what the mode says.
bool KeptToMode(const v1::Audit& audit, const std::string& table) {
  return std::ranges::none_of(audit.results(), [&](const v1::CheckResult& result) {
    return result.table() == table && result.status() != v1::CHECK_STATUS_PASSED &&
           (result.kind() == checks::rule::kMode || result.kind() == checks::rule::kUpsertKey);
  });
}

// The batch's rows on top of the snapshot `onto`. `name` makes a relation of a query.
absl::StatusOr<checks::Subject> SubjectOnto(const Trino& trino, const v1::Table& declared,
                                            const Table& table, const BranchTable& own,
                                            int64_t onto,
                                            const std::function<std::string(std::string)>& name) {
  const TableRows rows(trino, table);
  checks::Subject subject{.dialect = &checks::TrinoDialect(), .table = &declared};
  ASSIGN_OR_RETURN(subject.columns, ColumnsOf(table.name, table.schema()));
  ASSIGN_OR_RETURN(const std::string served, rows.At(onto));
  ASSIGN_OR_RETURN(const std::string delivered, rows.OfBatch(own));
  ASSIGN_OR_RETURN(const std::string result, rows.ToBeServed(declared, own, onto));
  subject.served = name(served);
  subject.rows = name(delivered);
  subject.result = name(result);
  return subject;
}

class LakeDiff final : public backends::DiffSource {
 public:
  explicit LakeDiff(std::unique_ptr<LakeCall> call) : call_(std::move(call)) {}

  absl::Status Open(const v1::StoredContract& stored, const BatchRecord& batch,
                    const v1::Audit& audit, Branch& branch) {
    const v1::Contract& contract = stored.contract();
    ASSIGN_OR_RETURN(Tables loaded, call_->Load(contract));
    if (!batch.served()) {
      RETURN_IF_ERROR(backends::RequireLayout(LayoutOf(contract, loaded, branch), batch));
      RETURN_IF_ERROR(PlanReplays({*call_, stored, batch, loaded, branch}).status());
    }
    for (const BranchTable& own : branch.tables()) {
      if (own.head() == 0) continue;
      const Table& table = loaded.at(own.name());
      const int64_t onto = batch.served() ? ServedBefore(own) : table.At(kMain);
      const absl::StatusOr<checks::Subject> subject =
          SubjectOnto(call_->trino, *checks::FindTable(contract, own.name()), table, own, onto,
                      [&](std::string query) { return names_.Add(std::move(query)); });
      if (batch.served() && ReasonOf(subject.status()) == v1::ERROR_REASON_ROWS_GONE) {
        return Error(v1::ERROR_REASON_ROWS_GONE,
                     "{} has no diff any more: a snapshot of {} that it needs has expired",
                     batch.Label(), table.name.Text());
      }
      RETURN_IF_ERROR(subject.status());
      checks::Comparison comparison = checks::Compare(*subject);
      if (!KeptToMode(audit, own.name())) {
        ASSIGN_OR_RETURN(const std::string base, TableRows(call_->trino, table).At(own.base()));
        ASSIGN_OR_RETURN(const std::string head, TableRows(call_->trino, table).At(own.head()));
        comparison.before = names_.Add(base);
        comparison.after = names_.Add(head);
      }
      tables.push_back({own.name(), table.name.Text(), std::move(comparison)});
      version += fmt::format("{} {} {} ", onto, own.head(), table.schema_id);
    }
    return absl::OkStatus();
  }

  absl::StatusOr<records::Rows> Query(const std::string& sql) override {
    return call_->trino.Query(names_.Before(sql));
  }

 private:
  const std::unique_ptr<LakeCall> call_;
  NamedQueries names_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<backends::DiffSource>> OpenDiff(std::unique_ptr<LakeCall> call,
                                                               const v1::StoredContract& contract,
                                                               const BatchRecord& batch,
                                                               const records::Audit& audit,
                                                               Branch branch) {
  auto diff = std::make_unique<LakeDiff>(std::move(call));
  RETURN_IF_ERROR(diff->Open(contract, batch, audit.audit(), branch));
  return diff;
}

absl::StatusOr<std::string> RowsWithoutBatch(const Trino& trino, const v1::Table& declared,
                                             const Table& table, const BranchTable& own) {
  ASSIGN_OR_RETURN(const checks::Subject subject,
                   SubjectOnto(trino, declared, table, own, ServedBefore(own),
                               [](const std::string& query) { return "(" + query + ")"; }));
  const checks::Comparison comparison = checks::Compare(subject);
  ASSIGN_OR_RETURN(const std::string main, TableRows(trino, table).At(table.At(kMain)));
  const std::string kept =
      Without(main, "SELECT * FROM " + comparison.after, checks::NamesOf(subject.columns));
  return comparison.before.empty() ? kept : kept + " UNION ALL SELECT * FROM " + comparison.before;
}

}  // namespace wapgate::iceberg
