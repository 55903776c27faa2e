#include "server/backends/postgres/feeds/merge.h"

#include <algorithm>

#include "checks/change_feed.h"
#include "server/backends/postgres/feeds/memory.h"

namespace wapgate::postgres {
namespace {

using checks::Contains;
using checks::NameList;
using checks::QuoteName;

// `partial` are the columns that must be decided one by one: some write of the batch gives no value
// for them, or a served row has an older one. The others go with a key's newest change.
//
// newest: each key's newest change and newest delete, and for each partial column the newest row
//   that gives a value.
// known: with the served row, and with the entry if that is still about the row as it is served.
// plan: with the source of each partial column (the batch, the served row or the default), and the
//   key's fate. `amend` is a change that is older than the row, but newer than one of its columns.
constexpr char kMergeSql[] = R"(
    WITH newest AS (
      SELECT DISTINCT ON ({key}) {key}, ctid AS _wapgate_row, {f_at} AS _wapgate_at, {is_delete} AS _wapgate_deletes,
             (array_agg({f_at}) FILTER (WHERE {is_delete}) OVER w)[1] AS _wapgate_deleted_at,
             ARRAY[{givers}]::tid[] AS _wapgate_givers
      FROM {feed} f
      WINDOW w AS (PARTITION BY {key} ORDER BY {f_at} DESC NULLS LAST, ctid
                   ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
      ORDER BY {key}, {f_at} DESC NULLS LAST, ctid),
    known AS MATERIALIZED (
      SELECT k._wapgate_row AS row_id, k._wapgate_at AS at, k._wapgate_deletes AS deletes, k._wapgate_givers AS givers,
             {served} AS served, {s_at} AS served_at, coalesce({s_at} IS NULL OR k._wapgate_at >= {s_at}, false) AS is_newest,
             greatest(k._wapgate_deleted_at, CASE WHEN e.holds THEN m.deleted_at::{type} END) AS deleted_at,
             CASE WHEN e.holds THEN m.older END AS was_older, m.key AS entry, {hash} AS state
      FROM newest k LEFT JOIN {near} s ON {same_key_k} {join_entry},
           LATERAL (SELECT CASE WHEN m.newer_by IS DISTINCT FROM {newer_by} THEN false
                                WHEN NOT {served} THEN m.older IS NULL
                                ELSE m.older IS NOT NULL AND m.row_at::{type} IS NOT DISTINCT FROM {s_at} END) e (holds)),
    plan AS MATERIALIZED (
      SELECT k.*, r.row_at, c.sources, c.older,
             CASE WHEN NOT is_newest THEN CASE WHEN c.amends THEN 'amend' ELSE 'outdated' END
                  WHEN deletes THEN 'delete'
                  WHEN NOT served AND deleted_at IS NOT NULL AND (at > deleted_at) IS NOT TRUE THEN 'deleted later'
                  ELSE 'write' END AS fate
      FROM known k, LATERAL (SELECT CASE WHEN is_newest THEN at ELSE served_at END) r (row_at), LATERAL (
        SELECT array_agg(CASE WHEN given THEN 'batch' WHEN stays THEN 'served' END ORDER BY place),
               jsonb_object_agg(name, version::text) FILTER (WHERE version IS DISTINCT FROM r.row_at),
               bool_or(given OR NOT stays)
        FROM unnest(ARRAY[{partial}]::text[], k.givers) WITH ORDINALITY each_column (name, giver, place),
             LATERAL (SELECT (SELECT {f_at} FROM {feed} f WHERE f.ctid = each_column.giver),
                             CASE WHEN was_older ? name THEN (was_older ->> name)::{type} ELSE served_at END
                      OFFSET 0) v (given_at, held_at),
             LATERAL (SELECT served AND (deleted_at IS NULL OR (served_at > deleted_at) IS TRUE AND (held_at > deleted_at) IS NOT FALSE)) s (stays),
             LATERAL (SELECT giver IS NOT NULL AND (deleted_at IS NULL OR (given_at > deleted_at) IS TRUE)
                             AND (NOT stays OR held_at IS NULL OR (given_at > held_at OR given_at >= served_at) IS TRUE)) g (given),
             LATERAL (SELECT CASE WHEN given THEN given_at WHEN stays THEN held_at END) n (version)
        WHERE cardinality(k.givers) > 0) c (sources, older, amends)),
    sorted AS NOT MATERIALIZED (
      SELECT *, fate = 'amend' OR (NOT deletes AND fate <> 'deleted later') AS has_row,
                fate = 'delete' OR older IS NOT NULL AS has_entry FROM plan),
    written AS (INSERT INTO {rows} ({writable}) SELECT {values}
                FROM sorted p JOIN {feed} b ON b.ctid = p.row_id {join_served} WHERE p.has_row),
    deleted AS (INSERT INTO {deletes} SELECT {delete_columns} FROM plan p JOIN {feed} b ON b.ctid = p.row_id WHERE p.deletes),
    noted AS (INSERT INTO {entries}
              SELECT {b_key}, coalesce(p.entry, {entry_key}), CASE WHEN p.has_entry THEN {newer_by} END, p.deleted_at::text,
                     CASE WHEN p.fate <> 'delete' THEN p.row_at::text END, CASE WHEN p.fate <> 'delete' THEN p.older END, p.has_row
              FROM sorted p JOIN {feed} b ON b.ctid = p.row_id
              WHERE {newer_by} <> '' AND p.fate <> 'deleted later' AND (p.has_entry OR p.entry IS NOT NULL) RETURNING 1)
    SELECT count(*), count(*) FILTER (WHERE has_row), count(*) FILTER (WHERE deletes),
           count(*) FILTER (WHERE deletes AND NOT is_newest), count(*) FILTER (WHERE fate = 'deleted later'),
           (SELECT count(*) FROM noted), coalesce(sum(state), 0) FROM sorted)";

class FeedMerger {
 public:
  FeedMerger(Connection& db, const checks::Subject& feed)
      : db_(db), feed_(feed), table_(*feed.table), key_(checks::ToNames(table_.key())) {}

  absl::StatusOr<Merged> Run(const MergeInto& into) {
    ASSIGN_OR_RETURN(const std::string state, FindPartialColumns());
    ASSIGN_OR_RETURN(const Rows rows, db_.Query(Statement(into)));
    const Row& counts = rows[0];
    return Merged{
        counts.Int(0), counts.Int(1), counts.Int(2),     counts.Int(3),
        counts.Int(4), counts.Int(5), NeedsServedRows(), counts.Text(6) == state ? state : ""};
  }

 private:
  // PostgreSQL lets no update change it.
  bool IsFixed(const Column& column) const {
    return column.identity_always && !Contains(feed_.supplied, column.name);
  }

  bool NeedsServedRows() const {
    return !partial_.empty() || std::ranges::any_of(feed_.columns, [&](const Column& column) {
      return IsFixed(column);
    });
  }

  // Returns the state that it saw.
  absl::StatusOr<std::string> FindPartialColumns() {
    Columns candidates = feed_.columns;
    std::erase_if(candidates, [&, needed = checks::DeleteColumns(table_)](const Column& column) {
      return column.generated || IsFixed(column) || Contains(needed, column.name);
    });
    Names lacked;
    for (const Column& column : candidates)
      lacked.push_back(fmt::format("bool_or(NOT {})", checks::GivesValue(feed_, column, "f")));
    ASSIGN_OR_RETURN(
        const Rows found,
        db_.Query(fmt::format(R"(
        WITH state AS MATERIALIZED (SELECT {} AS hash, m.older FROM {})
        SELECT (SELECT coalesce(sum(hash), 0) FROM state),
               ARRAY(SELECT DISTINCT jsonb_object_keys(older) FROM state), ARRAY[{}]::boolean[], count(*)
        FROM {} f WHERE NOT {})",
                              kStateHash, KeysWithState(feed_), checks::Join(lacked, ", "),
                              feed_.rows, checks::IsDelete(*feed_.dialect, table_, "f"))));
    const Names older = found[0].Texts(1);
    const std::vector<Cell> is_lacked = found[0].Array(2);
    for (size_t i = 0; i < candidates.size(); ++i) {
      if (is_lacked[i] == "t" || Contains(older, candidates[i].name))
        partial_.push_back(candidates[i]);
    }
    return found[0].Text(0);
  }

  std::string DefaultOf(const Column& column) const {
    if (!column.has_default) return "NULL";
    const std::string fresh =
        column.sequence.empty()
            ? fmt::format("({})::{}", column.expression, column.type.sql)
            : fmt::format("nextval({}::text::regclass)", QuoteText(column.sequence));
    const std::string name = QuoteName(column.name);
    if (column.identity_always) return fmt::format("coalesce(s.{}, {})", name, fresh);
    if (Contains(feed_.supplied, column.name)) return fresh;
    return fmt::format("CASE WHEN p.deletes THEN {} ELSE b.{} END", fresh, name);  // as staged
  }

  // From the plan `p`, the newest change `b` and the served row `s`.
  std::string ValueOf(const Column& column) const {
    const std::string name = QuoteName(column.name);
    if (IsFixed(column)) return fmt::format("coalesce(s.{0}, b.{0})", name);
    if (partial_.empty()) return "b." + name;
    const Column* partial = checks::FindColumn(partial_, column.name);
    if (partial == nullptr)
      return fmt::format("CASE p.fate WHEN 'amend' THEN s.{0} ELSE b.{0} END", name);
    return fmt::format(
        "CASE p.sources[{0}] WHEN 'batch' THEN (SELECT f.{1} FROM {2} f WHERE f.ctid = "
        "p.givers[{0}]) WHEN 'served' THEN s.{1} ELSE {3} END",
        partial - partial_.data() + 1, name, feed_.rows, DefaultOf(column));
  }

  std::string Statement(const MergeInto& into) const {
    const std::string is_delete = checks::IsDelete(*feed_.dialect, table_, "f");
    const Column* newer_by = checks::FindColumn(feed_.columns, table_.newer_by());
    const auto at = [&](const char* alias) {
      return newer_by == nullptr ? "NULL::integer" : NameList({newer_by->name}, alias);
    };
    Names partial;
    Names givers;
    for (const Column& column : partial_) {
      partial.push_back(QuoteText(column.name));
      givers.push_back(fmt::format("(array_agg(ctid) FILTER (WHERE NOT {} AND {}) OVER w)[1]",
                                   is_delete, checks::GivesValue(feed_, column, "f")));
    }
    Names values;
    for (const Column& column : feed_.columns) {
      if (!column.generated) values.push_back(ValueOf(column));
    }
    const std::string near = feed_.ServedNear(key_);
    using fmt::arg;
    return fmt::format(
        fmt::runtime(kMergeSql), arg("feed", feed_.rows), arg("near", near),
        arg("key", NameList(key_)), arg("b_key", NameList(key_, "b")), arg("f_at", at("f")),
        arg("s_at", at("s")), arg("type", newer_by == nullptr ? "integer" : newer_by->type.sql),
        arg("newer_by", QuoteText(table_.newer_by())), arg("is_delete", is_delete),
        arg("served", fmt::format("(s.{} IS NOT NULL)", QuoteName(key_[0]))),
        arg("same_key_k", checks::SameKey(key_, "s", "k")), arg("hash", kStateHash),
        arg("join_entry", JoinEntry(feed_, "k")), arg("entry_key", EntryKey(feed_, "b")),
        arg("partial", checks::Join(partial, ", ")), arg("givers", checks::Join(givers, ", ")),
        arg("writable", NameList(checks::WritableNames(feed_.columns))),
        arg("values", checks::Join(values, ", ")),
        arg("join_served", NeedsServedRows() ? fmt::format("LEFT JOIN {} s ON {}", near,
                                                           checks::SameKey(key_, "s", "b"))
                                             : ""),
        arg("delete_columns", NameList(checks::DeleteColumns(table_), "b")), arg("rows", into.rows),
        arg("deletes", into.deletes), arg("entries", into.entries));
  }

  Connection& db_;
  const checks::Subject& feed_;
  const v1::Table& table_;
  const Names key_;
  Columns partial_;
};

}  // namespace

absl::StatusOr<Merged> MergeFeed(Connection& db, const checks::Subject& feed,
                                 const MergeInto& into) {
  return FeedMerger(db, feed).Run(into);
}

}  // namespace wapgate::postgres
