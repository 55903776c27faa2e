#include "client/cli/dbt/batch.h"

#include <algorithm>

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include "client/reports/wording/text.h"
#include "common/error.h"
#include "ingest/json/json.h"

namespace wapgate::cli {
namespace {

// No batch has this schema. Listing needs only a name, and does not connect.
constexpr char kListingSchema[] = "wapgate_writer_0";

// How the unique ids of the nodes start that a verb runs. None if it builds no table.
std::vector<std::string_view> IdPrefixesOf(const std::string& verb) {
  if (verb == "build") return {"model.", "seed.", "snapshot.", "test."};
  if (verb == "run") return {"model."};
  if (verb == "seed") return {"seed."};
  if (verb == "snapshot") return {"snapshot."};
  return {};
}

// Asking takes dbt seconds, and tells nothing if the command must build every table from nothing.
bool IsWorthAsking(const DbtLine& line, const v1::Contract& contract) {
  if (contract.writer_role().empty()) return false;
  return !line.selection.empty() || (line.verb != "build" && line.verb != "run") ||
         std::ranges::any_of(contract.tables(), [](const v1::Table& table) {
           return table.optional() || table.prefill();
         });
}

// False for a repeat, which runs nothing.
absl::StatusOr<bool> WillBeWritten(Invocation& call) {
  const absl::StatusOr<v1::Batch> batch =
      client::FetchBatch(call.client(), call.options.dataset, call.options.batch);
  if (ReasonOf(batch.status()) == v1::ERROR_REASON_BATCH_NOT_FOUND) return true;
  RETURN_IF_ERROR(batch.status());
  switch (batch->state()) {
    case v1::BATCH_STATE_STAGING:
      return true;
    case v1::BATCH_STATE_REJECTED:
    case v1::BATCH_STATE_ROLLED_BACK:
    case v1::BATCH_STATE_DISCARDED:
      return call.options.upload.retry;
    default:
      return false;
  }
}

absl::StatusOr<draft::dbt::BatchPlan> AskForPlan(const DbtRunner& runner, const DbtLine& line,
                                                 const v1::Contract& contract,
                                                 const std::string& batch) {
  std::vector<std::string> words = {"ls", "--output", "json", "--output-keys", "unique_id"};
  words.insert(words.end(), line.selection.begin(), line.selection.end());
  ASSIGN_OR_RETURN(const std::string listing, runner.Ask(words, {{"WAPGATE_SCHEMA", kListingSchema},
                                                                 {"WAPGATE_BRANCH", ""},
                                                                 {"WAPGATE_BATCH", batch}}));
  draft::dbt::Selection selection{.brings_tests = line.verb == "build"};
  ingest::JsonParser parser;
  for (const std::string& text : std::vector<std::string>(absl::StrSplit(listing, '\n'))) {
    if (!text.starts_with("{\"unique_id\"")) continue;  // A macro may print, too.
    RETURN_IF_ERROR(parser.Parse(text, 1));
    const std::string id(parser.nodes().back().text);
    const auto fits = [&](std::string_view prefix) { return id.starts_with(prefix); };
    if (std::ranges::any_of(IdPrefixesOf(line.verb), fits)) selection.ids.insert(id);
  }
  ASSIGN_OR_RETURN(const std::string manifest, runner.Artifact("manifest.json"));
  ASSIGN_OR_RETURN(const draft::dbt::Project project, draft::dbt::ReadProject(manifest, ""));
  return draft::dbt::PlanBatch(project, kListingSchema, selection, contract);
}

absl::Status NothingToPublish(const std::string& dataset, const draft::dbt::BatchPlan& plan) {
  std::string why = fmt::format(
      "the command builds no table of the contract of '{}' in $WAPGATE_SCHEMA, so it was not run.\n"
      "For a new model, update the contract with `wapgate import dbt --update`, and apply it.",
      dataset);
  if (!plan.views.empty()) {
    why += fmt::format(
        "\nThe gate publishes no view. If you have changed {}, the served view is stale until you "
        "build it outside `wapgate exec`.",
        absl::StrJoin(plan.views, " or "));
  }
  return absl::FailedPreconditionError(why);
}

}  // namespace

absl::StatusOr<std::optional<DbtBatch>> DbtBatch::Plan(Invocation& call) {
  const std::optional<DbtLine> line = ReadDbtLine(call.options.upload.program);
  if (!line || IdPrefixesOf(line->verb).empty()) return std::nullopt;
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   client::FetchContract(call.client(), call.options.dataset));
  if (!IsWorthAsking(*line, stored.contract())) return std::nullopt;
  ASSIGN_OR_RETURN(const bool written, WillBeWritten(call));
  if (!written) return std::nullopt;

  ASSIGN_OR_RETURN(std::unique_ptr<DbtRunner> runner, DbtRunner::Create(*line));
  call.terminal.ClearStatus();
  absl::StatusOr<draft::dbt::BatchPlan> plan =
      AskForPlan(*runner, *line, stored.contract(), call.options.batch);
  if (absl::IsCancelled(plan.status())) return plan.status();
  if (!plan.ok()) {
    call.terminal.Note(fmt::format(
        "warning: cannot tell what the command selects, so it must build every table: {}\n",
        reports::PrintableLines(MessageOf(plan.status()), "  ")));
    return std::nullopt;
  }
  // Where the manifest shows none of the tables, a hook or a macro may be what writes them.
  if (!plan->delivers && !plan->tables.keep.empty()) {
    return NothingToPublish(call.options.dataset, *plan);
  }
  if (line->defers) plan->build_before.clear();
  if (line->defers || !line->takes_more_nodes) plan->build_along.clear();
  return DbtBatch(std::move(runner), *std::move(plan));
}

absl::Status DbtBatch::Run(Child child) const {
  if (!plan_.build_before.empty()) {
    const absl::Status built = runner_->Build(plan_.build_before, child.variables);
    if (!built.ok()) {
      return {built.code(), MessageOf(built) + " as it built what the selected models read"};
    }
  }
  if (!plan_.build_along.empty()) child.command.emplace_back("--select");
  child.command.insert(child.command.end(), plan_.build_along.begin(), plan_.build_along.end());
  return RunChild(std::move(child));
}

}  // namespace wapgate::cli
