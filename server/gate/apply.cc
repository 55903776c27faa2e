// ApplyContract: whatever can be wrong with a contract is found now, not at night.

#include <google/protobuf/util/message_differencer.h>

#include "checks/contract/validate.h"
#include "checks/contract/yaml.h"
#include "ingest/part_reader.h"
#include "server/backends/postgres/served/targets.h"
#include "server/backends/postgres/staging/transform.h"
#include "server/backends/postgres/staging/writer_schema.h"
#include "server/gate/gate.h"
#include "server/gate/subjects.h"
#include "server/records/contracts.h"

namespace wapgate::gate {
namespace {

using checks::At;
using checks::Element;

// Plans every check and transform against an empty batch, within a savepoint that is rolled back.
class Trial {
 public:
  Trial(const Call& call, Connection& db, const v1::Contract& contract)
      : db_(db), contract_(contract), runner_(db, call.options.check_timeout) {}

  absl::Status Run() {
    ASSIGN_OR_RETURN(const int64_t number, records::SpareBatchNumber(db_));
    const postgres::Staging staging(number);
    ASSIGN_OR_RETURN(const postgres::Layout layout, postgres::ReadLayout(db_, contract_));
    ASSIGN_OR_RETURN(context_, ReadCheckContext(db_, contract_, layout, {}));
    RETURN_IF_ERROR(At("tables", staging.Create(db_, layout)));
    for (const postgres::TableLayout& table : layout.tables) {
      checks::Subject& subject = context_.tables.at(table.table->name());
      subject.rows = staging.Sql(staging.Name(table.number));
      subject.stage = table.table->has_input() ? v1::STAGE_INPUT : v1::STAGE_OUTPUT;
      ASSIGN_OR_RETURN(subject.columns, staging.DeliveredColumns(db_, table));
    }
    RETURN_IF_ERROR(TryChecks(v1::STAGE_INPUT));
    for (int i = 0; i < contract_.tables_size(); ++i) {
      const postgres::TableLayout& table = layout.tables[i];
      checks::Subject& subject = context_.tables.at(table.table->name());
      if (postgres::HasTransform(*table.table)) {
        const std::string name = staging.Name(table.number, "made");
        RETURN_IF_ERROR(At(Element("tables", i) + ".input.transform",
                           postgres::RunTransform(db_, runner_, staging, table, subject.rows, name,
                                                  /*trial=*/true)
                               .status()));
        subject.rows = staging.Sql(name);
      }
      subject.stage = v1::STAGE_OUTPUT;
      subject.columns = table.columns;
      if (table.table->mode() == v1::MODE_UPSERT) {
        RETURN_IF_ERROR(
            At(Element("tables", i) + ".key", runner_.Try(checks::CompileUpsertKey(subject))));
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
                           probe.ok() ? runner_.Try(*probe) : probe.status()));
      }
    }
    return absl::OkStatus();
  }

  Connection& db_;
  const v1::Contract& contract_;
  postgres::ProbeRunner runner_;
  checks::CheckContext context_;
};

// Rolls back what was done under it, without being an error.
absl::Status Abandon() { return absl::OutOfRangeError("abandoned"); }
absl::Status UnlessAbandoned(absl::Status status) {
  return absl::IsOutOfRange(status) ? absl::OkStatus() : status;
}

absl::StatusOr<v1::ApplyContractResponse> Store(const Call& call, Connection& db,
                                                const v1::ApplyContractRequest& request,
                                                const v1::Contract& contract) {
  RETURN_IF_ERROR(records::CreateDataset(db, contract.dataset()));
  ASSIGN_OR_RETURN(const records::DatasetState state, records::LockDataset(db, contract.dataset()));
  v1::ApplyContractResponse response;
  response.set_changed(true);
  if (state.version > 0) {
    ASSIGN_OR_RETURN(const v1::StoredContract current,
                     records::ReadContract(db, contract.dataset()));
    response.set_changed(
        !google::protobuf::util::MessageDifferencer::Equals(current.contract(), contract));
  }
  // A repeat of the call that made the current version finds it one further than it expects.
  if (request.has_expected_version() && request.expected_version() != state.version &&
      (response.changed() || request.expected_version() + 1 != state.version)) {
    return Error(v1::ERROR_REASON_VERSION_CONFLICT,
                 "the contract of '{}' is at version {}, not {}; read it again before changing it",
                 contract.dataset(), state.version, request.expected_version());
  }

  RETURN_IF_ERROR(postgres::RequireRoles(db, contract));
  RETURN_IF_ERROR(postgres::ClaimTargets(db, contract));
  checks::Names actions;
  for (int i = 0; i < contract.tables_size(); ++i) {
    const v1::Table& table = contract.tables(i);
    RETURN_IF_ERROR(At(Element("tables", i) + ".format", ingest::ValidateFormat(table.format())));
    RETURN_IF_ERROR(At(Element("tables", i),
                       postgres::PrepareTarget(db, contract, table, request.dry_run(), actions)));
  }
  RETURN_IF_ERROR(UnlessAbandoned(records::WithSavepoint(db, [&] {
    RETURN_IF_ERROR(Trial(call, db, contract).Run());
    return Abandon();
  })));
  if (response.changed())
    RETURN_IF_ERROR(records::StoreContract(db, contract, request.yaml(), call.actor));
  ASSIGN_OR_RETURN(*response.mutable_stored(),
                   records::ReadContract(db, contract.dataset(), 0, /*with_yaml=*/true));
  response.mutable_actions()->Add(actions.begin(), actions.end());
  return response;
}

absl::StatusOr<v1::ApplyContractResponse> Apply(const Call& call,
                                                const v1::ApplyContractRequest& request,
                                                checks::Lines& lines) {
  v1::Contract contract = request.contract();
  if (request.has_yaml()) {
    ASSIGN_OR_RETURN(contract, checks::ParseContractYaml(request.yaml(), lines));
  }
  RETURN_IF_ERROR(checks::CompleteContract(contract));
  v1::ApplyContractResponse response;
  RETURN_IF_ERROR(UnlessAbandoned(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(response, Store(call, db, request, contract));
    return request.dry_run() ? Abandon() : absl::OkStatus();
  })));
  return response;
}

}  // namespace

absl::StatusOr<v1::ApplyContractResponse> ApplyContract(const Call& call,
                                                        const v1::ApplyContractRequest& request) {
  if (request.source_case() == v1::ApplyContractRequest::SOURCE_NOT_SET) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "give a contract, or its YAML");
  }
  checks::Lines lines;
  auto response = Apply(call, request, lines);
  RETURN_IF_ERROR(checks::Locate(response.status(), lines));
  return response;
}

}  // namespace wapgate::gate
