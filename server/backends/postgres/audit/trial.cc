#include "server/backends/postgres/audit/trial.h"

#include "checks/compile.h"
#include "checks/contract/place.h"
#include "server/backends/postgres/audit/contract_reads.h"
#include "server/backends/postgres/audit/subjects.h"
#include "server/backends/postgres/audit/transform.h"

namespace wapgate::postgres {
namespace {

using checks::At;
using checks::Element;

class Trial {
 public:
  Trial(Connection& db, const v1::Contract& contract, absl::Duration timeout)
      : db_(db), contract_(contract), runner_(db, timeout) {}

  absl::Status Run(const Layout& layout) {
    ASSIGN_OR_RETURN(const BatchRecord batch, records::TrialBatch(db_));
    const Staging staging(batch.id);
    ASSIGN_OR_RETURN(context_, ReadCheckContext(db_, contract_, layout, {}));
    RETURN_IF_ERROR(At("tables", staging.Create(db_, layout)));
    for (const TableLayout& table : layout.tables) {
      checks::Subject& subject = context_.tables.at(table.table->name());
      subject.rows = staging.Sql(staging.Name(table.number));
      subject.stage = table.table->has_input() ? v1::STAGE_INPUT : v1::STAGE_OUTPUT;
      ASSIGN_OR_RETURN(subject.columns, staging.DeliveredColumns(db_, table));
    }
    RETURN_IF_ERROR(FindContractReads(db_, staging, contract_, layout).status());
    RETURN_IF_ERROR(TryChecks(v1::STAGE_INPUT));
    for (int i = 0; i < contract_.tables_size(); ++i) {
      const TableLayout& table = layout.tables[i];
      checks::Subject& subject = context_.tables.at(table.table->name());
      if (HasTransform(*table.table)) {
        const std::string name = staging.Name(table.number, "made");
        RETURN_IF_ERROR(At(Element("tables", i) + ".input.transform",
                           PlanTransform(db_, runner_, staging, table, subject.rows, name)));
        subject.rows = staging.Sql(name);
      }
      subject.stage = v1::STAGE_OUTPUT;
      subject.columns = table.columns;
      if (table.table->mode() == v1::MODE_UPSERT) {
        RETURN_IF_ERROR(At(Element("tables", i) + ".key",
                           runner_.Try(checks::CompileUpsertKey(subject), subject)));
      }
      if (table.table->mode() == v1::MODE_UPSERT ||
          table.table->mode() == v1::MODE_REPLACE_PARTITIONS) {
        RETURN_IF_ERROR(At(Element("tables", i) + ".mode", runner_.TryMode(subject)));
      }
    }
    return TryChecks(v1::STAGE_OUTPUT);
  }

 private:
  absl::Status TryChecks(v1::Stage stage) {
    for (int i = 0; i < contract_.tables_size(); ++i) {
      const checks::Subject& subject = context_.tables.at(contract_.tables(i).name());
      if (subject.stage != stage) continue;
      const auto& list = ChecksOf(subject);
      for (int j = 0; j < list.size(); ++j) {
        const absl::StatusOr<checks::Probe> probe = checks::Compile(list[j], subject, context_);
        RETURN_IF_ERROR(At(Element("tables", i) +
                               Element(stage == v1::STAGE_INPUT ? ".input.checks" : ".checks", j),
                           probe.ok() ? runner_.Try(*probe, subject) : probe.status()));
      }
    }
    return absl::OkStatus();
  }

  Connection& db_;
  const v1::Contract& contract_;
  ProbeRunner runner_;
  checks::CheckContext context_;
};

}  // namespace

absl::Status TryContract(Connection& db, const v1::Contract& contract, const Layout& layout,
                         absl::Duration timeout) {
  return records::Rehearse(db, [&] { return Trial(db, contract, timeout).Run(layout); });
}

}  // namespace wapgate::postgres
