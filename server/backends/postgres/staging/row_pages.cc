#include "server/backends/postgres/staging/row_pages.h"

namespace wapgate::postgres {
namespace {

// Well within gRPC's default limit on a message.
constexpr size_t kPageBytes = 2 << 20;

// Adds rows until the page is full. `convert` fills in a row, and returns the cursor after it.
RowPage Fill(const Rows& rows, int limit,
             const std::function<int64_t(const Row&, v1::FailedRow&)>& convert) {
  RowPage page;
  size_t bytes = 0;
  for (const Row& row : rows) {
    if (bytes > kPageBytes) return page;
    page.cursor = convert(row, page.rows.emplace_back());
    bytes += page.rows.back().ByteSizeLong();
  }
  page.last = std::ssize(rows.rows) < limit;
  return page;
}

void SetRow(const std::vector<Cell>& cells, const Names& checks, v1::FailedRow& row) {
  for (const Cell& cell : cells) {
    v1::Value& value = *row.add_values();
    if (cell) value.set_text_value(*cell);
  }
  row.mutable_checks()->Add(checks.begin(), checks.end());
}

}  // namespace

absl::StatusOr<RowPage> ReadQuarantinedRows(Connection& db, int64_t batch, const std::string& table,
                                            v1::Stage stage, const std::string& check,
                                            int64_t cursor, int limit) {
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query(R"(
      SELECT id, cells, checks, reason, part, line FROM wapgate.quarantined
      WHERE batch = $1 AND table_name = $2 AND is_input = $3 AND ($4 = '' OR $4 = ANY (checks)) AND id > $5
      ORDER BY id LIMIT $6)",
                            {batch, table, stage == v1::STAGE_INPUT, check, cursor, limit}));
  return Fill(rows, limit, [](const Row& from, v1::FailedRow& row) {
    SetRow(from.Array(1), from.Texts(2), row);
    row.set_quarantined(true);
    row.set_reason(from.Text(3));
    row.set_part(from.Text(4));
    row.set_line(from.Int(5));
    return from.Int(0);
  });
}

absl::StatusOr<RowPage> ReadStagedRows(Connection& db, ProbeRunner& runner,
                                       const checks::Subject& subject,
                                       const std::vector<checks::Probe>& probes, int64_t cursor,
                                       int limit) {
  // Sealed rows do not move, so a row's place is its cursor: block * 65536 + offset.
  const std::string after = fmt::format("ctid > '({},{})'", cursor >> 16, cursor & 0xFFFF);
  const std::string select = fmt::format(
      "SELECT (t.ctid::text::point)[0]::bigint * 65536 + (t.ctid::text::point)[1]::bigint, "
      "ARRAY[{}]",
      CellList(subject.columns, "t"));
  std::string query;
  if (probes.empty()) {
    // Without a sort, which would read the whole table for each page.
    RETURN_IF_ERROR(db.Script(
        "SET LOCAL synchronize_seqscans = off; SET LOCAL max_parallel_workers_per_gather = 0"));
    query = fmt::format("{}, NULL FROM {} t WHERE {} LIMIT {}", select, subject.rows, after, limit);
  } else {
    Names hits;
    for (const checks::Probe& probe : probes) {
      hits.push_back(fmt::format("SELECT ctid, {} FROM {} WHERE {} AND {}", hits.size(),
                                 probe.rows.from, after, probe.offenders.condition));
    }
    query = fmt::format(R"({}, why.places
        FROM (SELECT row_id, array_agg(place ORDER BY place) AS places FROM ({}) hit (row_id, place)
              GROUP BY row_id ORDER BY row_id LIMIT {}) why
        JOIN {} t ON t.ctid = why.row_id ORDER BY 1)",
                        select, checks::Join(hits, " UNION ALL "), limit, subject.rows);
  }
  ASSIGN_OR_RETURN(const Rows rows, runner.Read(query));
  return Fill(rows, limit, [&](const Row& from, v1::FailedRow& row) {
    Names offended;
    Names reasons;
    for (const std::string& place : from.Texts(2)) {
      const checks::Probe& probe = probes[std::stoul(place)];
      if (!checks::Contains(offended, probe.blank.name())) offended.push_back(probe.blank.name());
      reasons.push_back(fmt::format("{}: expected {}", probe.blank.name(), probe.blank.expected()));
    }
    SetRow(from.Array(1), offended, row);
    row.set_reason(checks::Join(reasons, "; "));
    return from.Int(0);
  });
}

absl::StatusOr<RowPage> ReadReturnedRows(ProbeRunner& runner, const checks::Probe& probe,
                                         int64_t cursor, int limit) {
  const std::string offenders =
      probe.offenders.query.empty()
          ? fmt::format("(SELECT * FROM {} WHERE {})", probe.rows.from, probe.offenders.condition)
          : probe.offenders.query;
  ASSIGN_OR_RETURN(const Rows rows, runner.Read(fmt::format(R"(SELECT * FROM {} "returned row"
                                              ORDER BY "returned row"::text OFFSET {} LIMIT {})",
                                                            offenders, cursor, limit)));
  RowPage page = Fill(rows, limit, [&](const Row& from, v1::FailedRow& row) {
    SetRow(from.cells, {probe.blank.name()}, row);
    return ++cursor;
  });
  page.columns = rows.columns;
  return page;
}

}  // namespace wapgate::postgres
