#include "checks/change_feed.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include "checks/compile.h"
#include "checks/newer_by_order.h"
#include "checks/rules.h"

namespace wapgate::checks {
namespace {

std::string Operation(const v1::Table& table, std::string_view alias) {
  return NameList({table.changes().column()}, alias) + "::text";
}

std::string TextList(const Dialect& dialect, const Names& words) {
  Names literals;
  for (const std::string& word : words) literals.push_back(dialect.Text(word));
  return Join(literals, ", ");
}

// The deletes' values, with what other programs write for the same boolean or number.
Names LikeDeletes(const v1::Table& table) {
  const Names yes = {"true", "t", "yes", "y", "1", "1.0"};
  Names words;
  for (const std::string& word : table.changes().delete_()) {
    words.insert(words.end(), {word, word + ".0"});
    if (Contains(yes, absl::AsciiStrToLower(word)))
      words.insert(words.end(), yes.begin(), yes.end());
  }
  return words;
}

// The condition on which the row `f`, if it is no delete, is not known to be an insert or an
// update.
std::string IsUnknown(const Subject& feed) {
  const std::string operation = Operation(*feed.table, "f");
  const Names listed = ToNames(feed.table->changes().upsert());
  if (!listed.empty())
    return fmt::format(R"({} COLLATE "C" NOT IN ('', {}))", operation,
                       TextList(*feed.dialect, listed));
  Names usual = {"",        "c",        "r",       "u",        "i",       "+i",
                 "+u",      "create",   "read",    "insert",   "update",  "upsert",
                 "created", "inserted", "updated", "snapshot", "replace", "update_postimage"};
  if (Contains(LikeDeletes(*feed.table), "true"))
    usual.insert(usual.end(), {"false", "f", "no", "n", "0", "0.0"});
  return fmt::format(R"(lower(btrim({}) COLLATE "C") NOT IN ({}))", operation,
                     TextList(*feed.dialect, usual));
}

// The condition on which the column of the row `alias` holds Debezium's placeholder; or empty.
std::string HoldsPlaceholder(const Column& column, std::string_view alias) {
  const std::string value = NameList({column.name}, alias);
  if (column.type.Is(TypeKind::kBytea)) return fmt::format("{} = '{}'", value, kUnavailable);
  const bool is_json = column.type.Is(TypeKind::kJson) || column.type.Is(TypeKind::kJsonb);
  if (!is_json && column.type.scalar_category != 'S') return "";
  return fmt::format(R"({}::text COLLATE "C" = '{}{}{}')", value,
                     is_json                ? "\""
                     : column.type.is_array ? "{"
                                            : "",
                     kUnavailable,
                     is_json                ? "\""
                     : column.type.is_array ? "}"
                                            : "");
}

// The columns that the feed's writes may give values for, beside the key and `newer_by`.
Columns ValueColumns(const Subject& feed) {
  Columns columns = feed.columns;
  std::erase_if(columns, [&, needed = DeleteColumns(*feed.table)](const Column& column) {
    return !Contains(feed.supplied, column.name) || Contains(needed, column.name) ||
           column.name == kAbsent;
  });
  return columns;
}

// The condition on which the feed's row `f` ties with the served row `s` of its key.
std::string ChangeTies(const Subject& feed) {
  const v1::Table& table = *feed.table;
  Names changed = {"false"};
  for (const Column& column : ValueColumns(feed)) {
    changed.push_back(fmt::format(
        R"({1} AND s.{0}::text COLLATE "C" <> f.{0}::text IS NOT FALSE AND s.{0}::text IS NOT NULL)",
        QuoteName(column.name), GivesValue(feed, column, "f")));
  }
  return fmt::format(
      "s.{0} = f.{0} AND NOT {1} AND ({2}) AND NOT EXISTS (SELECT FROM {3} n WHERE {4} AND n.{0} > "
      "f.{0})",
      QuoteName(table.newer_by()), IsDelete(*feed.dialect, table, "f"), Join(changed, " OR "),
      feed.rows, SameKey(ToNames(table.key()), "n", "f"));
}

// The same for an upsert that is no feed. There a NULL is a value like any other.
std::string UpsertTies(const Subject& upsert) {
  Names changed = {"false"};
  for (const Column& column : ValueColumns(upsert)) {
    changed.push_back(fmt::format(R"(s.{0}::text COLLATE "C" IS DISTINCT FROM f.{0}::text)",
                                  QuoteName(column.name)));
  }
  return fmt::format("s.{0} IS NOT DISTINCT FROM f.{0} AND ({1})",
                     QuoteName(upsert.table->newer_by()), Join(changed, " OR "));
}

// Yields each row's id, and why it is in doubt: NULL if it is not. Older rows count too where a
// newer one may leave a value to them.
std::string Doubts(const Subject& feed, const std::string& deleted_at) {
  const v1::Table& table = *feed.table;
  const Names key = ToNames(table.key());
  const std::string newer_by =
      table.newer_by().empty() ? "true::boolean" : NameList({table.newer_by()}, "f");
  const std::string is_delete = IsDelete(*feed.dialect, table, "f");
  Names whole = {"true"};
  for (const Column& column : ValueColumns(feed)) whole.push_back(GivesValue(feed, column, "f"));
  std::string unordered = "false";
  if (IsNewerByText(feed)) {
    unordered = fmt::format(
        "min({0}) OVER (PARTITION BY {1}) <> max({0}) OVER (PARTITION BY {1}) OR {0} <> {2} OR {3}",
        OrderShape(*feed.dialect, newer_by), NameList(key), OrderShape(*feed.dialect, deleted_at),
        DiffersInShapeFromServed(feed, "f"));
  }
  Names names;
  for (const Column& column : feed.columns) names.push_back(column.name);
  const std::string misnamed =
      Contains(feed.supplied, kAbsent)
          ? fmt::format("NOT f.{} <@ ARRAY[{}]", kAbsent, TextList(*feed.dialect, names))
          : "false";
  return fmt::format(R"(
      SELECT row_id, coalesce(own, CASE WHEN (place = 1 OR partial) AND min(meaning) OVER w <> max(meaning) OVER w THEN 6 END) AS why
      FROM (SELECT ctid,
                   CASE WHEN {0} THEN 0 WHEN {1} AND {2} IS NULL THEN 1
                        WHEN NOT {1} AND lower(btrim({3})) IN (SELECT lower(unnest(ARRAY[{4}]))) THEN 2
                        WHEN NOT {1} AND {8} THEN 3 WHEN {9} THEN 4 WHEN {10} THEN 5 END,
                   rank() OVER newest, first_value(NOT {1} AND NOT ({11})) OVER newest, dense_rank() OVER (ORDER BY {5}),
                   CASE WHEN {1} THEN '' ELSE ROW({6})::text END COLLATE "C"
            FROM {7} f WINDOW newest AS (PARTITION BY {5} ORDER BY {2} DESC NULLS LAST)
           ) r (row_id, own, place, partial, key_number, meaning)
      WINDOW w AS (PARTITION BY key_number, place))",
                     EachName(key, "{0} IS NULL", " OR "), is_delete, newer_by,
                     Operation(table, "f"), TextList(*feed.dialect, LikeDeletes(table)),
                     NameList(key), NameList(feed.supplied), feed.rows, IsUnknown(feed), unordered,
                     misnamed, Join(whole, " AND "));
}

// In the order of Doubts.
Names DoubtsInWords(const v1::Table& table) {
  const std::string& newer_by = table.newer_by();
  const std::string& operation = table.changes().column();
  return {"a NULL in the key",
          "a delete without " + newer_by,
          fmt::format(
              "a value of {} that looks like a delete's (correct it, or list it in changes.delete)",
              operation),
          fmt::format("an unknown operation in {} (list it in changes.delete or changes.upsert)",
                      operation),
          fmt::format("a value of {} whose order among its key's is in doubt ({})", newer_by,
                      kTextOrderAdvice),
          fmt::format("a name in {} that is not a column's", kAbsent),
          newer_by.empty()
              ? "the key of a different row, and no newer_by to tell which is newer"
              : fmt::format("the key and the greatest {} of a different row", newer_by)};
}

}  // namespace

Names DeleteColumns(const v1::Table& table) {
  Names names = ToNames(table.key());
  if (!table.newer_by().empty() && !Contains(names, table.newer_by()))
    names.push_back(table.newer_by());
  return names;
}

std::string IsDelete(const Dialect& dialect, const v1::Table& table, std::string_view alias) {
  return fmt::format(R"(coalesce({} COLLATE "C" IN ({}), false))", Operation(table, alias),
                     TextList(dialect, ToNames(table.changes().delete_())));
}

Column AbsentColumn() {
  constexpr uint32_t kTextArrayOid = 1009;
  return {.name = kAbsent,
          .type = {.sql = "text[]",
                   .oid = kTextArrayOid,
                   .kind = TypeKind::kText,
                   .scalar_name = "text",
                   .scalar_category = 'S',
                   .is_array = true,
                   .base_sql = "pg_catalog.text[]"},
          .optional = true};
}

std::string GivesValue(const Subject& feed, const Column& column, std::string_view alias) {
  if (!Contains(feed.supplied, column.name)) return "false";
  Names lacks;
  if (std::string test = HoldsPlaceholder(column, alias); !test.empty()) lacks.push_back(test);
  if (Contains(feed.supplied, kAbsent))
    lacks.push_back(
        fmt::format("{} = ANY ({}.{})", feed.dialect->Text(column.name), alias, kAbsent));
  return lacks.empty() ? "true" : "(" + Join(lacks, " OR ") + ") IS NOT TRUE";
}

Probe CompileTies(const Subject& feed) {
  const v1::Table& table = *feed.table;
  const std::string tied = fmt::format(
      "{}.ctid IN (SELECT f.ctid FROM {} f JOIN {} s ON {} WHERE {})", QuoteName(table.name()),
      feed.rows, feed.ServedNear(ToNames(table.key())), SameKey(ToNames(table.key()), "s", "f"),
      table.has_changes() ? ChangeTies(feed) : UpsertTies(feed));
  Probe probe = CompileRule(
      rule::kTies,
      {fmt::format("a greater {} in each row that changes a served value", table.newer_by()),
       JoinCondition{tied}},
      DeleteColumns(table), feed);
  probe.blank.set_name(RuleName(rule::kTies, table));
  probe.judge = [count = probe.judge, by = table.newer_by()](const Reading& reading,
                                                             v1::CheckResult& result) {
    if (count(reading, result)) return true;
    result.set_message(fmt::format(
        "{} {} the key and the {} of a served row but other values, so either could be the newer",
        result.failures(), result.failures() == 1 ? "row has" : "rows have", by));
    return false;
  };
  return probe;
}

Probe CompileChanges(const Subject& feed, const std::string& deleted_at) {
  const v1::Table& table = *feed.table;
  const auto judge = [words = DoubtsInWords(table)](const Reading& reading,
                                                    v1::CheckResult& result) {
    int64_t failures = 0;
    Names reasons;
    for (const Answer& row : reading.own_rows) {
      const int64_t count = std::stoll(*row[1]);
      failures += count;
      reasons.push_back(fmt::format("{} {} {}", count, count == 1 ? "row has" : "rows have",
                                    words[std::stoul(*row[0])]));
    }
    result.set_failures(failures);
    result.set_observed(std::to_string(failures));
    result.set_message(Join(reasons, "; "));
    return failures == 0;
  };
  const std::string doubted =
      fmt::format("({}) doubts WHERE why IS NOT NULL", Doubts(feed, deleted_at));
  Names shown = DeleteColumns(table);
  shown.push_back(table.changes().column());
  Probe probe = CompileRule(
      rule::kChanges,
      {fmt::format("one newest row for each key ({})", Join(ToNames(table.key()), ", ")),
       JoinCondition{
           fmt::format("{}.ctid IN (SELECT row_id FROM {})", QuoteName(table.name()), doubted)}},
      shown, feed);
  probe.measurement = WholeMeasurement{.query = "SELECT why, count(*) FROM " + doubted +
                                                " GROUP BY why ORDER BY why"};
  probe.judge = judge;
  probe.blank.set_name(RuleName(rule::kChanges, table));
  return probe;
}

}  // namespace wapgate::checks
