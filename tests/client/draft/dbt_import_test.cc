#include <fmt/core.h>
#include <gmock/gmock.h>

#include "client/draft/dbt/import.h"

namespace wapgate::draft {
namespace {

std::string RefusalOfModelIn(const std::string& schema) {
  const std::string manifest = fmt::format(R"({{
      "metadata": {{"adapter_type": "postgres", "project_name": "shop",
                    "dbt_schema_version": "https://schemas.getdbt.com/dbt/manifest/v12.json"}},
      "nodes": {{"model.shop.orders": {{
        "unique_id": "model.shop.orders", "resource_type": "model", "package_name": "shop",
        "name": "orders", "alias": "orders", "schema": "{}",
        "config": {{"materialized": "table"}}}}}}}})",
                                           schema);
  return std::string(ContractFromDbt(manifest, "", {}).status().message());
}

TEST(DbtImport, MarksPersonalData) {
  const absl::StatusOr<DbtImport> import = ContractFromDbt(R"({
      "metadata": {"adapter_type": "postgres", "project_name": "shop",
                   "dbt_schema_version": "https://schemas.getdbt.com/dbt/manifest/v12.json"},
      "nodes": {"model.shop.people": {
        "unique_id": "model.shop.people", "resource_type": "model", "package_name": "shop",
        "name": "people", "alias": "people", "schema": "crm",
        "config": {"materialized": "table", "contract": {"enforced": true}},
        "columns": {"a": {"name": "a", "data_type": "text", "meta": {"contains_pii": true}},
                    "b": {"name": "b", "data_type": "text", "tags": ["PII"]},
                    "c": {"name": "c", "data_type": "text", "meta": {"pii": false}}}}}})",
                                                           "", {});
  ASSERT_EQ(import.status(), absl::OkStatus());
  EXPECT_THAT(import->yaml, testing::HasSubstr("{name: a, type: text, sensitive: true}"));
  EXPECT_THAT(import->yaml, testing::HasSubstr("{name: b, type: text, sensitive: true}"));
  EXPECT_THAT(import->yaml, testing::HasSubstr("{name: c, type: text}"));
}

TEST(DbtImport, RefusesAManifestThatNamesAWritersSchemaOfAnyGate) {
  const auto blames_schema = testing::HasSubstr("a schema of the gate's");
  EXPECT_THAT(RefusalOfModelIn("wapgate_writer_7"), blames_schema);
  EXPECT_THAT(RefusalOfModelIn("sales_gate_writer_12"), blames_schema);
  EXPECT_THAT(RefusalOfModelIn("ghost_writer_notes"), testing::Not(blames_schema));
}

}  // namespace
}  // namespace wapgate::draft
