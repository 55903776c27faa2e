#include "server/backends/postgres/feeds/memory.h"

#include <algorithm>

#include "checks/contract/settings.h"
#include "server/backends/postgres/bounds.h"

namespace wapgate::postgres {
namespace {

std::string FeedId(const TableName& target) {
  return OwnSql("(SELECT id FROM wapgate.feeds WHERE target = ") + QuoteText(target.Sql()) + ")";
}

bool IsTrimmedInEntry(const Column& column) { return column.type.Is(checks::TypeKind::kNumeric); }

// Gives each key of `entries` the entry there, or none if its `newer_by` is NULL.
absl::Status ReplaceEntries(Connection& db, const TableName& target, const std::string& entries) {
  return db.Run(OwnSql(R"(
      WITH entries AS ({1}),
           gone AS (DELETE FROM wapgate.feed_keys WHERE feed = {0}
                    AND key = ANY (ARRAY(SELECT key FROM entries WHERE newer_by IS NULL)))
      INSERT INTO wapgate.feed_keys SELECT {0}, * FROM entries WHERE newer_by IS NOT NULL
      ON CONFLICT (feed, key) DO UPDATE SET (newer_by, deleted_at, row_at, older) =
        (excluded.newer_by, excluded.deleted_at, excluded.row_at, excluded.older))",
                       FeedId(target), entries));
}

}  // namespace

std::string EntryKey(const checks::Subject& feed, const std::string& alias) {
  Names pairs;
  for (const Column& column : checks::Pick(feed.columns, checks::ToNames(feed.table->key()))) {
    const std::string value = checks::NameList({column.name}, alias);
    pairs.push_back(fmt::format("{}, {}::text", QuoteText(column.name),
                                IsTrimmedInEntry(column) ? "trim_scale(" + value + ")" : value));
  }
  return "jsonb_build_object(" + checks::Join(pairs, ", ") + ")";
}

std::string JoinEntry(const checks::Subject& feed, const std::string& alias) {
  const std::string entries = OwnSql("SELECT * FROM wapgate.feed_keys e WHERE e.feed = ") +
                              FeedId(checks::TargetOf(*feed.table));
  const Columns key = checks::Pick(feed.columns, checks::ToNames(feed.table->key()));
  if (std::ranges::all_of(key, [](const Column& column) {
        return checks::SpellsValuesOneWay(column) || IsTrimmedInEntry(column);
      })) {
    return fmt::format("LEFT JOIN LATERAL ({} AND e.key = {} LIMIT 1) m ON true", entries,
                       EntryKey(feed, alias));
  }
  // Equal keys can be spelt differently, so only their own type can compare them.
  Names names;
  Names equal;
  for (const Column& column : key) {
    names.push_back(QuoteText(column.name));
    equal.push_back(fmt::format("(m.key ->> {})::{} = {}", names.back(), column.type.sql,
                                checks::NameList({column.name}, alias)));
  }
  return fmt::format(
      "LEFT JOIN ({0} AND e.key ?& ARRAY[{1}] AND e.key - ARRAY[{1}] = '{{}}' OFFSET 0) m ON {2}",
      entries, checks::Join(names, ", "), checks::Join(equal, " AND "));
}

std::string RememberedDelete(const checks::Subject& feed, const std::string& alias) {
  return fmt::format("(SELECT m.deleted_at FROM (SELECT) one {} WHERE m.newer_by = {} LIMIT 1)",
                     JoinEntry(feed, alias), QuoteText(feed.table->newer_by()));
}

std::string KeysWithState(const checks::Subject& feed) {
  const Names key = checks::ToNames(feed.table->key());
  return fmt::format("(SELECT DISTINCT {} FROM {}) k LEFT JOIN {} s ON {} {}",
                     checks::NameList(key), feed.rows, feed.ServedNear(key),
                     checks::SameKey(key, "s", "k"), JoinEntry(feed, "k"));
}

absl::StatusOr<bool> FeedStateHolds(Connection& db, const Staging& staging,
                                    const TableLayout& table, const records::AuditedRows& rows) {
  if (rows.feed_state().empty()) return false;
  const checks::Subject feed{.table = table.table,
                             .columns = table.columns,
                             .rows = staging.Sql(rows.feed()),
                             .served = table.target.Sql(),
                             .bounds = FromStored(rows.bounds())};
  ASSIGN_OR_RETURN(const Rows now, db.Query(fmt::format("SELECT coalesce(sum({}), 0) FROM {}",
                                                        kStateHash, KeysWithState(feed))));
  return now[0].Text(0) == rows.feed_state();
}

Columns EntryColumns() {
  return {{"_wapgate_key", {"jsonb"}},       {"_wapgate_newer_by", {"text"}},
          {"_wapgate_deleted_at", {"text"}}, {"_wapgate_row_at", {"text"}},
          {"_wapgate_older", {"jsonb"}},     {"_wapgate_has_row", {"boolean"}}};
}

absl::Status FollowFeed(Connection& db, const TableName& target) {
  return db.Run("SELECT wapgate.follow_feed($1)", {target.Sql()});
}

absl::Status ForgetFeed(Connection& db, const TableName& target) {
  return db.Run(OwnSql("DELETE FROM wapgate.feed_keys WHERE feed = ") + FeedId(target));
}

absl::Status StoreEntries(Connection& db, const Staging& staging, const TableLayout& table,
                          const records::AuditedRows& rows, records::Undo* undo) {
  if (rows.entries().empty()) return absl::OkStatus();
  RETURN_IF_ERROR(FollowFeed(db, table.target));
  const Names key = checks::ToNames(table.table->key());
  // A row that was quarantined leaves its key as it is.
  std::string entries = fmt::format(
      R"(SELECT _wapgate_key AS key, _wapgate_newer_by AS newer_by, _wapgate_deleted_at,
                _wapgate_row_at, _wapgate_older
         FROM {} e LEFT JOIN {} b ON {} WHERE NOT _wapgate_has_row OR b.ctid IS NOT NULL)",
      staging.Sql(rows.entries()), staging.Sql(rows.output()), checks::SameKey(key, "e", "b"));
  if (!rows.deletes().empty()) {  // If a late delete made that row, the delete is still remembered.
    entries += OwnSql(R"(
        UNION ALL SELECT m.key, m.newer_by, e._wapgate_deleted_at, m.row_at, m.older
        FROM {} e JOIN {} d ON {} JOIN wapgate.feed_keys m ON m.feed = {} AND m.key = e._wapgate_key
        WHERE e._wapgate_has_row AND NOT EXISTS (SELECT FROM {} b WHERE {}))",
                      staging.Sql(rows.entries()), staging.Sql(rows.deletes()),
                      checks::SameKey(key, "e", "d"), FeedId(table.target),
                      staging.Sql(rows.output()), checks::SameKey(key, "e", "b"));
  }
  if (undo != nullptr) {
    undo->set_entries(staging.Name(table.number, "old_entries"));
    RETURN_IF_ERROR(staging
                        .CreateAs(db, undo->entries(),
                                  OwnSql(R"(
        SELECT e.key, m.newer_by, m.deleted_at, m.row_at, m.older FROM ({}) e LEFT JOIN LATERAL (
          SELECT * FROM wapgate.feed_keys WHERE feed = {} AND key = e.key LIMIT 1) m ON true)",
                                         entries, FeedId(table.target)))
                        .status());
  }
  return ReplaceEntries(db, table.target, entries);
}

absl::Status RestoreEntries(Connection& db, const Staging& staging, const records::Undo& undo) {
  if (undo.entries().empty()) return absl::OkStatus();
  const TableName target = *TableName::Parse(undo.target());
  RETURN_IF_ERROR(FollowFeed(db, target));
  return ReplaceEntries(db, target, "TABLE " + staging.Sql(undo.entries()));
}

}  // namespace wapgate::postgres
