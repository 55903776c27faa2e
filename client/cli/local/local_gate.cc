#include "client/cli/local/local_gate.h"

#include <algorithm>

#include "checks/contract/settings.h"
#include "checks/contract/validate.h"
#include "checks/rules.h"
#include "client/cpp/flows.h"

namespace wapgate::cli {
namespace {

using checks::TableName;
using checks::TargetOf;

std::set<std::string> AllTablesOf(const v1::Contract& contract) {
  std::set<std::string> names;
  for (const v1::Table& table : contract.tables()) names.insert(table.name());
  return names;
}

bool IsTargetOf(const v1::Contract& contract, const TableName& name) {
  return std::ranges::any_of(contract.tables(),
                             [&](const v1::Table& table) { return TargetOf(table) == name; });
}

// A dump of a database has no roles.
void DropRoles(v1::Contract& contract) {
  contract.clear_writer_role();
  contract.clear_inspector_role();
  for (v1::Table& table : *contract.mutable_tables()) table.clear_prefill();
}

// Without all that could keep a batch from being published at once, but for its checks.
v1::Contract Unguarded(v1::Contract contract) {
  DropRoles(contract);
  contract.clear_pattern();
  contract.clear_strategy();
  contract.clear_approval();
  contract.clear_refresh();
  contract.clear_renamed_from();
  return contract;
}

}  // namespace

absl::StatusOr<std::unique_ptr<LocalGate>> LocalGate::Start(Invocation& call,
                                                            const std::string& setup) {
  std::unique_ptr<LocalGate> self(new LocalGate(call, !setup.empty()));
  call.terminal.Step("Starting a server");
  ASSIGN_OR_RETURN(self->server_, LocalServer::Start());
  call.terminal.ClearStatus();
  if (!setup.empty()) RETURN_IF_ERROR(self->server_->RunSql(setup));
  call.ConnectPlainly(self->server_->address());
  return self;
}

absl::Status LocalGate::Apply(const v1::Contract& contract, Keep keep) {
  v1::ApplyContractRequest request;
  *request.mutable_contract() = contract;
  request.set_dry_run(keep == Keep::kNothing);
  return call_.client().ApplyContract(request).status();
}

absl::Status LocalGate::Prepare(const std::vector<ContractFile*>& files) {
  // Validate reports whatever is wrong with one of them.
  for (ContractFile* file : files) {
    if (!checks::CompleteContract(file->contract).ok()) continue;
    v1::Contract bare = Unguarded(file->contract);
    for (v1::Table& table : *bare.mutable_tables()) {
      targets_.insert(TargetOf(table));
      table.clear_checks();
      table.clear_input();
      table.clear_format();
    }
    if (absl::Status made = Apply(bare, Keep::kAll); EndsTheRun(made)) return made;
  }
  ASSIGN_OR_RETURN(tables_, LocalTables::Read(*server_));
  return absl::OkStatus();
}

std::string LocalGate::UnknownTarget(const v1::Contract& contract) const {
  for (const v1::Table& table : contract.tables()) {
    const auto has_type = [&](const v1::Column& column) {
      return !column.type().empty() || column.name() == table.changes().column();
    };
    if (has_setup_ || (!table.columns().empty() && std::ranges::all_of(table.columns(), has_type)))
      continue;
    return fmt::format(
        "it does not give the columns of {} and their types; create the table with --setup",
        TargetOf(table).Text());
  }
  return "";
}

std::string LocalGate::Missing(const TablesRead& read) const {
  for (const TableName& name : read.tables) {
    if (tables_.relations.contains(name)) continue;
    if (targets_.contains(name))
      return fmt::format("it reads {}, which its contract could not make here", name.Text());
    if (!has_setup_)
      return fmt::format("it reads {}, which no valid contract here makes; create it with --setup",
                         name.Text());
  }
  return "";
}

std::string LocalGate::MissingOrEmpty(const TablesRead& read, const v1::Contract& contract) const {
  if (std::string why = Missing(read); !why.empty()) return why;
  const TablesRead all = tables_.ThroughViews(read);
  for (const auto& [name, relation] : tables_.relations) {
    if (!relation.empty) continue;
    if (all.tables.contains(name))
      return fmt::format("it reads {}, which has no rows here", name.Text());
    if (all.and_any && !IsTargetOf(contract, name))
      return fmt::format("it may read any table, and {} has no rows here", name.Text());
  }
  return "";
}

absl::StatusOr<Unjudged> LocalGate::Validate(const ContractFile& file) {
  v1::Contract contract = file.contract;
  RETURN_IF_ERROR(checks::Locate(checks::CompleteContract(contract), file.lines));
  Judgeable part = JudgeablePart(contract, AllTablesOf(contract), tables_,
                                 std::bind_front(&LocalGate::Missing, this));
  if (!contract.writer_role().empty() || !contract.inspector_role().empty())
    part.unjudged.Add("roles", "roles", "", "only the real database can tell whether they exist");
  DropRoles(part.contract);
  TablesRead views;
  for (const std::string& view : contract.refresh())
    views.tables.insert(*TableName::ParseFlat(view));
  if (const std::string why = Missing(views); !why.empty()) {
    part.unjudged.Add("refresh", "refresh", "", why);
    part.contract.clear_refresh();
  }
  RETURN_IF_ERROR(Apply(part.contract, Keep::kNothing));
  return part.unjudged;
}

TablesRead LocalGate::ReadBy(const v1::Contract& contract) const {
  TablesRead all;
  JudgeablePart(contract, AllTablesOf(contract), tables_, [&](const TablesRead& read) {
    all.tables.insert(read.tables.begin(), read.tables.end());
    all.and_any |= read.and_any;
    return "";
  });
  for (const LocalTables::ForeignKey& key : tables_.keys) {
    if (IsTargetOf(contract, key.child)) all.tables.insert(key.parent);
  }
  return tables_.ThroughViews(all);
}

absl::StatusOr<Judgeable> LocalGate::ReadyForRows(const ContractFile& file,
                                                  const client::Delivery& delivery) {
  const v1::Contract& contract = file.contract;
  std::set<std::string> delivered;
  for (const client::Part& part : delivery.parts)
    delivered.insert(part.table.empty() ? contract.tables(0).name() : part.table);
  if (delivered.empty()) delivered = AllTablesOf(contract);
  Judgeable part = JudgeablePart(contract, delivered, tables_, [&](const TablesRead& read) {
    return MissingOrEmpty(read, contract);
  });
  DropRoles(part.contract);
  part.contract.clear_renamed_from();

  std::map<TableName, std::string> in_batch;
  for (const std::string& name : delivered)
    in_batch[TargetOf(*checks::FindTable(contract, name))] = name;
  std::string drops;
  for (const auto& [name, child, parent] : tables_.keys) {
    if (!in_batch.contains(child) || in_batch.contains(parent) ||
        !tables_.relations.at(parent).empty)
      continue;
    part.unjudged.Add("foreign key " + name, checks::rule::kConstraints, in_batch.at(child),
                      MissingOrEmpty({{parent}}, contract));
    drops +=
        fmt::format("ALTER TABLE {} DROP CONSTRAINT {};\n", child.Sql(), checks::QuoteName(name));
  }
  if (!drops.empty()) RETURN_IF_ERROR(server_->Query(drops).status());
  return part;
}

absl::Status LocalGate::Serve(v1::Contract contract, client::Delivery& delivery) {
  const auto keep_quarantines = [](auto& list) {
    const auto only_judges = [](const v1::Check& check) {
      return check.on_fail() != v1::ON_FAIL_QUARANTINE;
    };
    list.erase(std::remove_if(list.begin(), list.end(), only_judges), list.end());
  };
  for (v1::Table& table : *contract.mutable_tables()) {
    keep_quarantines(*table.mutable_checks());
    if (table.has_input()) keep_quarantines(*table.mutable_input()->mutable_checks());
  }
  RETURN_IF_ERROR(Apply(Unguarded(std::move(contract)), Keep::kAll));
  delivery.batch_id = "sample";
  RETURN_IF_ERROR(client::Run(call_.client(), delivery, v1::PATTERN_WAP).status());
  ASSIGN_OR_RETURN(tables_, LocalTables::Read(*server_));
  return absl::OkStatus();
}

}  // namespace wapgate::cli
