#include "server/records/signals.h"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace wapgate::records {
namespace {

// Beyond this, a signal is about the whole table.
constexpr int kMostPartitionsSignalled = 10'000;

absl::Status ReadChangedTables(const std::string& text, v1::Signal& signal) try {
  for (const nlohmann::json& stored : nlohmann::json::parse(text)) {
    v1::ChangedTable& table = *signal.add_tables();
    table.set_table(stored.at("table").get<std::string>());
    table.set_target(stored.at("target").get<std::string>());
    if (!stored.contains("partitions")) continue;
    for (const nlohmann::json& column : stored.at("partition_by"))
      table.add_partition_by(column.get<std::string>());
    for (const nlohmann::json& partition : stored.at("partitions")) {
      v1::Row& row = *table.add_partitions();
      for (const nlohmann::json& cell : partition) {
        v1::Value& value = *row.add_values();
        if (!cell.is_null()) value.set_text_value(cell.get<std::string>());
      }
    }
  }
  return absl::OkStatus();
} catch (const nlohmann::json::exception&) {
  return Error(v1::ERROR_REASON_INTERNAL, "the tables of signal {} cannot be read",
               signal.generation());
}

}  // namespace

std::string ChangedTablesJson(const v1::Publication& publication,
                              const std::vector<Touched>& touched) {
  nlohmann::json tables = nlohmann::json::array();
  for (const v1::PublishedTable& table : publication.tables()) {
    if (table.rows() == table.rows_unchanged() + table.rows_outdated() && table.rows_removed() == 0)
      continue;
    nlohmann::json& entry =
        tables.emplace_back(nlohmann::json{{"table", table.table()}, {"target", table.target()}});
    const auto own = std::ranges::find(touched, table.table(), &Touched::table);
    if (own == touched.end() || own->partitions().empty() ||
        own->partitions_size() > kMostPartitionsSignalled)
      continue;
    for (const std::string& column : own->partition_by()) entry["partition_by"].push_back(column);
    std::vector<std::string> labels(own->partitions().begin(), own->partitions().end());
    std::ranges::sort(labels);
    for (const std::string& label : labels) {
      nlohmann::json& values = entry["partitions"].emplace_back();
      for (const Cell& cell : RecordCells(label))
        values.push_back(cell ? nlohmann::json(*cell) : nlohmann::json());
    }
  }
  return tables.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

absl::Status ReleaseSignals(Connection& db, const std::string& dataset) {
  return db.RunLater(R"(
      WITH released AS (
        UPDATE wapgate.signal_log SET signalled_at = clock_timestamp()
        WHERE dataset = $1 AND signalled_at IS NULL
          AND generation < ALL (SELECT generation FROM wapgate.publications WHERE dataset = $1 AND held)
        RETURNING dataset, generation, kind, batch_id)
      SELECT pg_notify('wapgate_signals', row_to_json(released)::text) FROM released ORDER BY generation)",
                     {dataset});
}

absl::StatusOr<int64_t> LatestSignal(Connection& db, const std::string& dataset) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(R"(
      SELECT max(generation) FROM wapgate.signal_log WHERE dataset = $1 AND signalled_at IS NOT NULL)",
                                                  {dataset}));
  return rows[0].Int(0);
}

absl::StatusOr<std::optional<v1::Signal>> SignalAfter(Connection& db, const std::string& dataset,
                                                      int64_t generation) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(R"(
      SELECT generation, kind = 'published', batch_id, as_of, signalled_at, tables FROM wapgate.signal_log
      WHERE dataset = $1 AND generation > $2 AND signalled_at IS NOT NULL ORDER BY generation LIMIT 1)",
                                                  {dataset, generation}));
  if (rows.empty()) return std::nullopt;
  v1::Signal signal;
  signal.set_dataset(dataset);
  signal.set_generation(rows[0].Int(0));
  signal.set_kind(rows[0].Bool(1) ? v1::SIGNAL_KIND_PUBLISHED : v1::SIGNAL_KIND_ROLLED_BACK);
  signal.set_batch_id(rows[0].Text(2));
  *signal.mutable_as_of() = rows[0].Time(3);
  *signal.mutable_signalled_at() = rows[0].Time(4);
  signal.set_tables_unknown(rows[0].IsNull(5));
  if (!signal.tables_unknown()) RETURN_IF_ERROR(ReadChangedTables(rows[0].Text(5), signal));
  return signal;
}

}  // namespace wapgate::records
