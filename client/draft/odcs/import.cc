#include "client/draft/odcs/import.h"

#include <set>

#include "checks/rules.h"
#include "checks/sql.h"
#include "client/draft/odcs/rules.h"
#include "client/draft/yaml.h"
#include "ingest/text.h"

namespace wapgate::draft {
namespace odcs {
namespace {

// The standard leaves the classes to each company, so one that is not known to be open is not.
bool IsSensitive(const Node& property) {
  const std::string classification = ingest::FoldCase(property["classification"].scalar);
  if (!classification.empty() && !IsAmong(classification, "public internal none unclassified"))
    return true;
  for (const Node& tag : property["tags"].children) {
    if (IsPersonalTag(tag.scalar)) return true;
  }
  return false;
}

constexpr std::string_view kContractKeys =
    "apiVersion kind id name version status tenant tags domain dataProduct description servers "
    "schema support price team roles slaDefaultElement slaProperties authoritativeDefinitions "
    "customProperties contractCreatedTs";

absl::Status RequireVersion3(const Node& contract) {
  const Node& version = contract["apiVersion"];
  if (contract["kind"].scalar != "DataContract" || !version) {
    return contract.Malformed(
        "is not in the Open Data Contract Standard, which needs `kind: DataContract` and an "
        "apiVersion");
  }
  if (version.scalar.starts_with("v3.")) return absl::OkStatus();
  return version.Malformed(fmt::format("is {}; only version 3, such as v3.1.0, can be imported",
                                       ingest::Show(version.scalar)));
}

std::string DatasetName(const Node& contract, std::string_view file_name) {
  for (const char* key : {"name", "dataProduct"}) {
    if (!contract[key].scalar.empty()) return PlainName(contract[key].scalar);
  }
  return PlainName(Stem(file_name));
}

// One part of `schema.table`.
std::string TargetPart(const std::string& name) {
  return PlainName(name) == name ? name : checks::QuoteName(name);
}

std::string CheckLines(const std::vector<Check>& checks) {
  std::set<std::string> names(std::begin(checks::rule::kAll), std::end(checks::rule::kAll));
  std::string lines;
  for (const Check& check : checks) {
    lines += CheckLine(check.body, check.warns ? "warn" : "", fmt::format("line {}", check.line));
    if (!check.name.empty())
      lines += fmt::format("        name: {}\n", Scalar(ClaimName(check.name, names)));
    if (!check.tolerate.empty()) lines += fmt::format("        tolerate: {}\n", check.tolerate);
    if (check.whole_table) lines += "        scope: result\n";
  }
  return lines.empty() ? "" : "    checks:\n" + lines;
}

std::string TableLines(const Schema& schema, const Object& object) {
  std::string lines = fmt::format(
      "  - name: {}\n"
      "    target: {}  # created by `wapgate apply` if it is missing\n"
      "    mode: append  # or replace, replace_partitions, upsert\n",
      Scalar(object.table),
      Scalar(TargetPart(schema.database_schema) + "." + TargetPart(object.physical_name)));
  if (!object.key.empty()) lines += fmt::format("    key: {}\n", List(object.key));

  checks::Names format;
  if (!object.zone.empty()) format.push_back("time_zone: " + Scalar(object.zone));
  if (object.lacks_columns) format.emplace_back("extra_columns: warn");
  if (!format.empty()) lines += fmt::format("    format: {{{}}}\n", checks::Join(format, ", "));

  lines += "    columns:\n";
  for (const Property& property : object.properties) {
    const std::string_view description = ingest::Trim((*property.node)["description"].scalar);
    lines +=
        ColumnLine(property.column, property.type.sql,
                   property.required ? Presence::kRequired : Presence::kOptional,
                   description.empty() ? "" : Scalar(description), {}, IsSensitive(*property.node));
  }
  return lines + CheckLines(object.checks);
}

}  // namespace
}  // namespace odcs

absl::StatusOr<Import> ContractFromOdcs(const std::string& text, const std::string& file_name,
                                        const std::string& dataset) {
  ASSIGN_OR_RETURN(const odcs::Node contract, odcs::ParseDocument(text));
  RETURN_IF_ERROR(odcs::RequireVersion3(contract));
  odcs::Omissions omissions;
  omissions.AddUnknownKeys(contract, "the contract", odcs::kContractKeys);
  ASSIGN_OR_RETURN(odcs::Schema schema, odcs::ReadSchema(contract, omissions));
  for (odcs::Object& object : schema.objects) {
    RETURN_IF_ERROR(odcs::TranslateConstraints(object, omissions));
    RETURN_IF_ERROR(odcs::TranslateRelationships(schema, object, omissions));
    RETURN_IF_ERROR(odcs::TranslateQuality(schema, object, omissions));
  }
  RETURN_IF_ERROR(odcs::TranslateServiceLevels(contract, schema, omissions));

  std::string yaml = fmt::format(
      "# Imported from the ODCS contract {}. Each check notes its line there.\n"
      "# ODCS does not say how rows arrive, so choose each table's mode.\n"
      "dataset: {}\n"
      "tables:\n",
      Scalar(file_name),
      Scalar(dataset.empty() ? odcs::DatasetName(contract, file_name) : dataset));
  for (const odcs::Object& object : schema.objects) yaml += odcs::TableLines(schema, object);
  return Import{.yaml = std::move(yaml), .untranslated = omissions.Lines()};
}

}  // namespace wapgate::draft
