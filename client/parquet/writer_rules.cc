#include "client/parquet/writer_rules.h"

#include <set>
#include <string>

#include <arrow/util/key_value_metadata.h>
#include <parquet/schema.h>

#include "client/parquet/footer.h"

namespace wapgate::parquet_file {

std::vector<LeafRules> RulesOfLeaves(const parquet::FileMetaData& footer) {
  const auto& entries = footer.key_value_metadata();
  const auto has = [&](const char* key) { return entries != nullptr && entries->Contains(key); };
  const auto entry = [&](const char* key) { return has(key) ? *entries->Get(key) : ""; };
  const std::string& writer = footer.created_by();
  const bool impala = writer.starts_with("impala");

  // Spark left the Julian calendar in 3.0, and for INT96 in 3.1. Before 2.4.6 it gave no version.
  const std::string spark = entry("org.apache.spark.version");
  const bool by_java = writer.starts_with("parquet-mr");
  const bool old_spark =
      spark.starts_with("2.") ||
      (spark.empty() && by_java && has("org.apache.spark.sql.parquet.row.metadata"));
  const std::string hive_proleptic = entry("writer.date.proleptic");
  const bool julian =
      old_spark || has("org.apache.spark.legacyDateTime") || hive_proleptic == "false";
  const bool julian_int96 = old_spark || spark.starts_with("3.0.") ||
                            has("org.apache.spark.legacyINT96") ||
                            (spark.empty() && (julian || (by_java && hive_proleptic.empty())));
  const std::string hive_zone = entry("writer.time.zone");
  const bool shifted = !hive_zone.empty() && !hive_zone.ends_with("UTC") && hive_zone != "GMT";

  const std::set<std::string> local = PandasLocalTimes(footer);
  std::vector<LeafRules> leaves;
  for (int i = 0; i < footer.num_columns(); ++i) {
    const parquet::ColumnDescriptor& leaf = *footer.schema()->Column(i);
    const bool int96 = leaf.physical_type() == parquet::Type::INT96;
    // Impala stores the time on the clock. Spark and Hive turn it into UTC.
    const bool in_utc =
        int96 && !impala && !local.contains(footer.schema()->GetColumnRoot(i)->name());
    leaves.push_back({.in_utc = in_utc,
                      .may_be_local = in_utc && !shifted,
                      .julian = int96 ? julian_int96 : julian,
                      .has_infinity = writer.starts_with("DuckDB"),
                      .is_text = impala && leaf.physical_type() == parquet::Type::BYTE_ARRAY &&
                                 leaf.logical_type()->is_none()});
  }
  return leaves;
}

}  // namespace wapgate::parquet_file
