#include "server/backends/postgres/staging/row_pages.h"

namespace wapgate::postgres {
namespace {

// Well within gRPC's default limit on a message.
constexpr size_t kPageBytes = 2 << 20;

// The columns of wapgate.page_of.
enum PageColumn : size_t { kPlace, kCells, kNotes, kFills };

// Sealed rows do not move, so a row's place is made of its ctid: block * 65536 + offset.
constexpr char kPlaceOfCtid[] =
    "(ctid::text::point)[0]::bigint * 65536 + (ctid::text::point)[1]::bigint";

std::string CtidAfter(int64_t place) {
  return fmt::format("ctid > '({},{})'", place >> 16, place & 0xFFFF);
}

// A staged offender has no cells here. Its notes are the numbers of the probes that it offends.
std::string StagedOffenders(const std::vector<checks::Probe>& probes, int64_t after,
                            const std::string& limit) {
  Names hits;
  for (const checks::Probe& probe : probes) {
    hits.push_back(fmt::format("SELECT ctid, {} FROM {} WHERE {} AND {}", hits.size(),
                               probe.rows.from, CtidAfter(after), probe.offenders.condition));
  }
  return fmt::format(R"(
      SELECT {}, NULL::text, probes::text[]
      FROM (SELECT ctid, array_agg(probe ORDER BY probe) AS probes FROM ({}) hit (ctid, probe)
            GROUP BY ctid ORDER BY ctid LIMIT {}) offenders)",
                     kPlaceOfCtid, checks::Join(hits, " UNION ALL "), limit);
}

// The rows of a query have no identity, so a row's place is its rank by its text.
std::string RankedRows(const std::string& query, int64_t after, const std::string& limit) {
  return fmt::format(R"(
      SELECT {1} + row_number() OVER (ROWS CURRENT ROW), cells, NULL::text[]
      FROM (SELECT ROW("returned row".*)::text FROM {0} "returned row"
            ORDER BY 1 OFFSET {1} LIMIT {2}) ranked (cells))",
                     query, after, limit);
}

void SetRow(std::vector<Cell> cells, const Names& checks, v1::FailedRow& row) {
  for (Cell& cell : cells) {
    v1::Value& value = *row.add_values();
    if (cell) value.set_text_value(*std::move(cell));
  }
  row.mutable_checks()->Add(checks.begin(), checks.end());
}

}  // namespace

RowPages::RowPages(Connection& db, absl::Duration timeout, const records::BatchRecord& batch,
                   int limit)
    : runner_(db, timeout),
      store_(db, runner_, Staging(batch.id), batch.audit ? batch.audit->audit().number() : 0),
      batch_(batch.id),
      limit_(limit) {}

absl::StatusOr<RowPages::Source> RowPages::Following(const Offenders& offenders, Cursor& at) {
  // Most callers want one page, and then perhaps one row to learn whether there are more.
  if (at.position == 0 || (at.stored_at == 0 && limit_ == 1)) {
    return Source{offenders(at.position, std::to_string(limit_)), /*by_place=*/false};
  }
  ASSIGN_OR_RETURN(const StoredOffenders stored, store_.Keep(offenders(0, "ALL"), at.stored_at));
  at.stored_at = stored.stored_at;
  return Source{fmt::format("SELECT * FROM ({}) stored WHERE place > {} ORDER BY place LIMIT {}",
                            stored.query, at.position, limit_)};
}

absl::StatusOr<RowPage> RowPages::Read(const Source& source, Cursor at, const Converter& convert) {
  ASSIGN_OR_RETURN(const Rows rows,
                   runner_.Read(OwnSql("SELECT * FROM wapgate.page_of($1, $2, $3)"),
                                {source.query, kPageBytes, source.by_place}));
  RowPage page{.next = at};
  size_t bytes = 0;  // The reasons add to what the database counted.
  for (const Row& row : rows) {
    if (bytes > kPageBytes) return page;
    convert(row, page.rows.emplace_back());
    page.next.position = row.Int(kPlace);
    bytes += page.rows.back().ByteSizeLong();
    if (row.Bool(kFills)) return page;
  }
  page.last = std::ssize(rows.rows) < limit_;
  return page;
}

absl::StatusOr<RowPage> RowPages::Quarantined(const std::string& table, v1::Stage stage,
                                              const std::string& check, Cursor at) {
  const std::string query = OwnSql(R"(
      SELECT id, cells::text, ARRAY[reason, part, coalesce(line, 0)::text] || checks
      FROM wapgate.quarantined
      WHERE batch = {0} AND table_name = {1} AND is_input = {2} AND ({3} = '' OR {3} = ANY (checks))
        AND id > {4}
      ORDER BY id LIMIT {5})",
                                   batch_, QuoteText(table), stage == v1::STAGE_INPUT,
                                   QuoteText(check), at.position, limit_);
  return Read({query}, at, [](const Row& from, v1::FailedRow& row) {
    const Names notes = from.Texts(kNotes);
    SetRow(from.Array(kCells), {notes.begin() + 3, notes.end()}, row);
    row.set_quarantined(true);
    row.set_reason(notes[0]);
    row.set_part(notes[1]);
    row.set_line(std::stoll(notes[2]));
  });
}

absl::StatusOr<RowPage> RowPages::Staged(const checks::Subject& subject,
                                         const std::vector<checks::Probe>& probes, Cursor at) {
  const std::string cells = fmt::format("ARRAY[{}]::text", CellList(subject.columns, "t"));
  Source source;
  if (probes.empty()) {
    source.query = fmt::format("SELECT {}, {}, NULL FROM {} t WHERE {} LIMIT {}", kPlaceOfCtid,
                               cells, subject.rows, CtidAfter(at.position), limit_);
  } else {
    ASSIGN_OR_RETURN(source, Following(std::bind_front(StagedOffenders, std::cref(probes)), at));
    // Only the rows that fit into the page get their cells.
    source.query = fmt::format(R"(
        SELECT why.place, (SELECT {} FROM {} t
                           WHERE t.ctid = format('(%s,%s)', why.place >> 16, why.place & 65535)::tid),
               why.notes
        FROM ({}) why (place, cells, notes))",
                               cells, subject.rows, source.query);
  }
  return Read(source, at, [&](const Row& from, v1::FailedRow& row) {
    Names offended;
    Names reasons;
    for (const std::string& number : from.Texts(kNotes)) {
      const checks::Probe& probe = probes[std::stoul(number)];
      if (!checks::Contains(offended, probe.blank.name())) offended.push_back(probe.blank.name());
      reasons.push_back(fmt::format("{}: expected {}", probe.blank.name(), probe.blank.expected()));
    }
    SetRow(from.Array(kCells), offended, row);
    row.set_reason(checks::Join(reasons, "; "));
  });
}

absl::StatusOr<RowPage> RowPages::Returned(const checks::Probe& probe, Cursor at) {
  const std::string offenders =
      probe.offenders.query.empty()
          ? fmt::format("(SELECT * FROM {} WHERE {})", probe.rows.from, probe.offenders.condition)
          : probe.offenders.query;
  ASSIGN_OR_RETURN(const Rows shape,
                   runner_.Read(fmt::format("SELECT * FROM {} offenders LIMIT 0", offenders)));
  ASSIGN_OR_RETURN(const Source source, Following(std::bind_front(RankedRows, offenders), at));
  ASSIGN_OR_RETURN(RowPage page, Read(source, at, [&](const Row& from, v1::FailedRow& row) {
                     std::vector<Cell> cells = records::RecordCells(*from.cells[kCells]);
                     cells.resize(shape.columns.size());  // "()" is also a row of no columns.
                     SetRow(std::move(cells), {probe.blank.name()}, row);
                   }));
  page.columns = shape.columns;
  return page;
}

}  // namespace wapgate::postgres
