#include "client/draft/dbt/footer.h"

#include <yaml-cpp/yaml.h>

#include "client/draft/yaml.h"
#include "common/digest.h"
#include "ingest/text.h"

namespace wapgate::draft::dbt {
namespace {

constexpr std::string_view kFooterHeading =
    "# What dbt last gave. `wapgate import dbt --update` tells your edits from dbt's by it.";
constexpr std::string_view kTablePrefix = "# imported: ";
constexpr std::string_view kUntranslatedPrefix = "# Not translated: ";

std::string FlowMap(const Fingerprints& prints) {
  std::string text;
  for (const auto& [name, print] : prints) {
    text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", Scalar(name), print);
  }
  return "{" + text + "}";
}

}  // namespace

std::string FingerprintOf(const google::protobuf::Message& item) {
  return Digest::Of(item.SerializeAsString()).substr(0, 8);
}

ImportedTable FingerprintsOf(const v1::Table& table) {
  ImportedTable prints;
  for (const v1::Column& column : table.columns())
    prints.columns[column.name()] = FingerprintOf(column);
  for (const v1::Check& check : table.checks()) prints.checks[check.name()] = FingerprintOf(check);
  return prints;
}

absl::StatusOr<ImportedTables> TakeFooter(std::string& yaml) {
  ImportedTables tables;
  std::string body;
  int number = 0;
  for (size_t start = 0, end = 0; start < yaml.size(); start = end + 1) {
    end = std::min(yaml.find('\n', start), yaml.size());
    std::string_view line = std::string_view(yaml).substr(start, end - start);
    ++number;
    if (line.starts_with(kFooterHeading) || line.starts_with(kUntranslatedPrefix)) continue;
    if (!ingest::Consume(&line, kTablePrefix)) {
      body.append(line).push_back('\n');
      continue;
    }
    try {
      const YAML::Node table = YAML::Load(std::string(line));
      tables[table["table"].as<std::string>()] = {table["columns"].as<Fingerprints>(),
                                                  table["checks"].as<Fingerprints>()};
    } catch (const YAML::Exception& error) {
      return ingest::Unfit(
          "line {}: this record of an import is damaged ({}); restore or delete it", number,
          error.msg);
    }
  }
  yaml = std::move(body);
  return tables;
}

std::string FooterOf(const ImportedTables& tables, const std::vector<std::string>& untranslated) {
  std::string footer;
  for (const std::string& reason : untranslated) {
    footer += fmt::format("{}{}\n", kUntranslatedPrefix, Scalar(reason));
  }
  footer += fmt::format("{}\n", kFooterHeading);
  for (const auto& [name, table] : tables) {
    footer += fmt::format("{}{{table: {}, columns: {}, checks: {}}}\n", kTablePrefix, Scalar(name),
                          FlowMap(table.columns), FlowMap(table.checks));
  }
  return footer;
}

}  // namespace wapgate::draft::dbt
