#include "client/cli/dbt/scratch_build.h"

#include <random>

#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include "client/cli/dbt/runner.h"
#include "client/draft/dbt/plan.h"
#include "client/reports/wording/text.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

constexpr char kDropSchemas[] =
    "{% for name in env_var('WAPGATE_SCRATCH_SCHEMAS').splitlines() %}"
    "{% do adapter.drop_schema(api.Relation.create(database=target.database, schema=name)) %}"
    "{% endfor %}select 1";

absl::StatusOr<draft::dbt::Project> ParseProject(const DbtRunner& runner,
                                                 const DbtRunner::Variables& variables) {
  RETURN_IF_ERROR(runner.Ask({"parse"}, variables).status());
  ASSIGN_OR_RETURN(const std::string manifest, runner.Artifact("manifest.json"));
  return draft::dbt::ReadProject(manifest, "");
}

// The name that, put in place of `scratch`, gives each relation its served schema.
absl::StatusOr<std::string> ServedSchemaOf(const draft::dbt::Project& drafted,
                                           const draft::dbt::Project& served,
                                           const std::string& scratch) {
  const auto schema_of = [&](const std::string& id) {
    return served.relations.contains(id) ? served.relations.at(id).schema : "";
  };
  std::string schema;
  for (const auto& [id, relation] : drafted.relations) {
    if (draft::dbt::IsBuiltFor(relation, scratch) && relation.schema == scratch)
      schema = schema_of(id);
  }
  if (schema.empty()) {
    return absl::InvalidArgumentError(
        "no model is built in $WAPGATE_SCHEMA, so nothing was run. In profiles.yml, write\n"
        "schema: \"{{ env_var('WAPGATE_SCHEMA', 'YOUR_SERVED_SCHEMA') }}\"");
  }
  for (const auto& [id, relation] : drafted.relations) {
    if (!draft::dbt::IsBuiltFor(relation, scratch)) continue;
    const bool spelt_as_is = schema.find_first_of("\"\\") == std::string::npos;
    if (spelt_as_is && absl::StrReplaceAll(relation.schema, {{scratch, schema}}) == schema_of(id))
      continue;
    return absl::InvalidArgumentError(fmt::format(
        "cannot tell how the served schema of {} follows from $WAPGATE_SCHEMA; import a manifest "
        "that `dbt docs generate` has written",
        relation.Label()));
  }
  return schema;
}

absl::Status BuildAndCatalog(const DbtRunner& runner, const std::vector<std::string>& selectors,
                             const DbtRunner::Variables& variables, DbtArtifacts& artifacts) {
  if (const absl::Status built = runner.Build(selectors, variables); !built.ok()) {
    return {built.code(), fmt::format("`dbt build` {}. Besides a project that builds, it needs the "
                                      "right to CREATE a schema in the database.",
                                      MessageOf(built))};
  }
  RETURN_IF_ERROR(runner.Ask({"docs", "generate"}, variables).status());
  ASSIGN_OR_RETURN(artifacts.manifest, runner.Artifact("manifest.json"));
  ASSIGN_OR_RETURN(artifacts.catalog, runner.Artifact("catalog.json"));
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<DbtArtifacts> BuildInScratch(const DbtLine& line, Terminal& terminal) {
  ASSIGN_OR_RETURN(const std::unique_ptr<DbtRunner> runner, DbtRunner::Create(line));
  std::random_device random;
  const std::string scratch = fmt::format("wapgate_scratch_{:08x}{:08x}", random(), random());
  DbtRunner::Variables variables = {{"WAPGATE_SCHEMA", scratch}};
  ASSIGN_OR_RETURN(const draft::dbt::Project served, ParseProject(*runner, {}));
  ASSIGN_OR_RETURN(const draft::dbt::Project drafted, ParseProject(*runner, variables));
  ASSIGN_OR_RETURN(const std::string schema, ServedSchemaOf(drafted, served, scratch));

  DbtArtifacts artifacts;
  std::vector<std::string> selectors;
  std::set<std::string> schemas;
  for (const auto& [id, relation] : drafted.relations) {
    if (!draft::dbt::IsBuiltFor(relation, scratch)) continue;
    artifacts.per_batch.insert(id);
    selectors.push_back(draft::dbt::SelectorOf(relation));
    schemas.insert(relation.schema);
  }
  const absl::Status built = BuildAndCatalog(*runner, selectors, variables, artifacts);

  variables["WAPGATE_SCRATCH_SCHEMAS"] = absl::StrJoin(schemas, "\n");
  const absl::Status dropped =
      runner->Ask({"compile", "--inline", kDropSchemas}, variables).status();
  if (!dropped.ok()) {
    terminal.Note(fmt::format("warning: drop the schema {} yourself: {}\n",
                              reports::Printable(absl::StrJoin(schemas, " and ")),
                              reports::PrintableLines(MessageOf(dropped), "  ")));
  }
  RETURN_IF_ERROR(built);
  if (absl::IsCancelled(dropped)) return dropped;

  // The name is random, so it stands for the schema wherever it occurs.
  for (std::string* text : {&artifacts.manifest, &artifacts.catalog}) {
    absl::StrReplaceAll({{scratch, schema}}, text);
  }
  return artifacts;
}

}  // namespace wapgate::cli
