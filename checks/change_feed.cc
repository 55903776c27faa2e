#include "checks/change_feed.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include "checks/compile.h"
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

std::string NewestFirst(const v1::Table& table) {
  return table.newer_by().empty() ? "true::boolean"
                                  : QuoteName(table.newer_by()) + " DESC NULLS LAST";
}

// Yields each row's id, and why it is in doubt: NULL if it is not.
std::string Doubts(const Subject& feed) {
  const v1::Table& table = *feed.table;
  const Names key = ToNames(table.key());
  const std::string is_delete = IsDelete(*feed.dialect, table, "f");
  Names values = feed.supplied;
  std::erase(values, table.changes().column());
  return fmt::format(R"(
      SELECT row_id, CASE WHEN no_key THEN 0 WHEN undated THEN 1 WHEN misspelt THEN 2
                          WHEN place = 1 AND min(meaning) OVER w <> max(meaning) OVER w THEN 3 END AS why
      FROM (SELECT ctid, {0}, {1} AND {2}, NOT {1} AND lower(btrim({3})) IN (SELECT lower(unnest(ARRAY[{4}]))),
                   rank() OVER (PARTITION BY {5} ORDER BY {6}), dense_rank() OVER (ORDER BY {5}),
                   CASE WHEN {1} THEN '' ELSE ROW({7})::text END COLLATE "C"
            FROM {8} f) r (row_id, no_key, undated, misspelt, place, key_number, meaning)
      WINDOW w AS (PARTITION BY key_number, place))",
                     EachName(key, "{0} IS NULL", " OR "), is_delete,
                     table.newer_by().empty() ? "false" : QuoteName(table.newer_by()) + " IS NULL",
                     Operation(table, "f"), TextList(*feed.dialect, LikeDeletes(table)),
                     NameList(key), NewestFirst(table), NameList(values), feed.rows);
}

// In the order of Doubts.
Names DoubtsInWords(const v1::Table& table) {
  const std::string& newer_by = table.newer_by();
  return {"a NULL in the key", "a delete without " + newer_by,
          fmt::format(
              "a value of {} that looks like a delete's (correct it, or list it in changes.delete)",
              table.changes().column()),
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

std::string NewestRows(const Subject& feed) {
  return fmt::format("(SELECT DISTINCT ON ({0}) * FROM {1} f ORDER BY {0}, {2}, ctid)",
                     NameList(ToNames(feed.table->key())), feed.rows, NewestFirst(*feed.table));
}

Probe CompileChanges(const Subject& feed) {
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
  const std::string doubted = fmt::format("({}) doubts WHERE why IS NOT NULL", Doubts(feed));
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
