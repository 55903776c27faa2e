// How one SQL engine spells what the standard leaves open, or what engines disagree on. The kinds
// of check write everything else in standard SQL.
#pragma once

#include "checks/sql.h"
#include "checks/syntax/tokens.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::checks {

// Whether an engine should compute a WITH query once, or fold it into each place that reads it.
enum class Evaluate { kOnce, kInPlace };

// How `drift` sorts values into bins, as SQL over a relation `old` with one value `v` a row.
struct Binning {
  std::string value;  // what `v` is made from
  std::string setup;  // a query of one row, whose columns `bin` may use
  std::string bin;    // the bin of `v`. NULL is a bin of its own.
};

// Every std::string that is taken or returned is SQL, unless it is called `text`. Stateless.
class Dialect {
 public:
  virtual ~Dialect() = default;

  virtual absl::StatusOr<std::vector<Token>> Tokenize(std::string_view sql) const = 0;

  // A string literal; and a contract's value as a literal that compares exactly with the column.
  virtual std::string Text(std::string_view text) const = 0;
  virtual std::string Literal(const Column& column, const std::string& text) const = 0;

  // The instant that a timestamptz's text names.
  virtual std::string Instant(const std::string& text) const = 0;

  virtual std::string AsText(const std::string& value) const = 0;
  // As a number whose sums and differences are exact, as far as the engine can make them.
  virtual std::string AsExactNumber(const std::string& value) const = 0;
  // Of two integers, with its fraction.
  virtual std::string Quotient(const std::string& dividend, const std::string& divisor) const = 0;
  // In a form for `=` and IN, where NaN equals NaN and an array may hold NULL.
  virtual std::string Comparable(const Column& column, const std::string& value) const = 0;
  // A value of any type, in a form that compares as the column's own values do.
  virtual std::string AsValueOf(const Column& column, const std::string& value) const = 0;
  // Several values as one, and that as the text which names a group: (a,b).
  virtual std::string Tuple(const Names& values) const = 0;
  std::string Label(const Names& values) const { return AsText(Tuple(values)); }

  // Of the whole value: a row of NULL fields is not NULL.
  virtual std::string IsNull(const std::string& value) const = 0;
  virtual std::string IsFalse(const std::string& condition) const = 0;
  virtual std::string IsNan(const std::string& number) const = 0;
  // For a number that is not negative.
  virtual std::string IsFinite(const std::string& number) const = 0;
  virtual std::string Length(const std::string& value) const = 0;
  virtual std::string Mismatches(const std::string& value, const std::string& regex_text) const = 0;
  // Whether the rows with these two aliases have the same key. In the second, NULL equals NULL.
  std::string SameKey(const Columns& key, std::string_view left, std::string_view right) const {
    Names equalities;
    for (const Column& column : key) {
      equalities.push_back(Comparable(column, NameList({column.name}, left)) + " = " +
                           Comparable(column, NameList({column.name}, right)));
    }
    return Join(equalities, " AND ");
  }
  virtual std::string SameKeyOrNull(const Columns& key, std::string_view left,
                                    std::string_view right) const = 0;

  // The FROM item of a subquery that compares the `key` of its row `alias` with a row of the outer
  // query, whose alias is the text `outer`.
  virtual std::string InnerRows(const std::string& relation, const Columns& key,
                                const std::string& alias, const std::string& outer) const = 0;

  // `filter` is a FILTER clause with its leading space, or empty. A NaN among the values gives NaN.
  virtual std::string Aggregate(v1::Function function, const Column& column,
                                const std::string& value, const std::string& filter) const = 0;
  // Whether a date or time is finite and not in the future; and how long it precedes `as_of_text`.
  virtual std::string IsPast(const Column& column, const std::string& value) const = 0;
  virtual std::string SecondsBefore(const std::string& as_of_text,
                                    const std::string& value) const = 0;
  virtual Binning BinsFor(const Column& column, const std::string& value) const = 0;

  // A query of the text `values` of about `share` of `rows`, which is what follows FROM, and ends
  // with a WHERE clause. The same table always gives the same rows. `alias` names a real table, or
  // is empty for a view, whose equal rows may then be drawn together.
  virtual std::string Sample(const Names& values, const std::string& rows, const std::string& alias,
                             const std::string& share) const = 0;

  // A query of a 64-bit hash for each row of `relation`, which has at least these columns and is
  // told apart by them. Equal rows may share one.
  virtual std::string HashesOf(const std::string& relation, const Names& columns) const = 0;
  // Aggregates that are the same for the same rows in any order, and almost never for others.
  virtual Names Checksums(const Columns& columns) const = 0;

  // A value of any type in a form that can be sorted and made into text, and that is equal where
  // the column's own values are. The second makes that form again from its text.
  virtual std::string Sortable(const Column& column, const std::string& value) const = 0;
  virtual std::string SortableFromText(const Column& column, const std::string& value) const = 0;
  // An array of text values, and such an array as JSON text, which sorts by its bytes.
  virtual std::string TextArray(const Names& values) const = 0;
  virtual std::string AsJson(const std::string& array) const = 0;
  // Aggregates of a text value, in any order, that rest on its SHA-256.
  virtual Names StrongChecksums(const std::string& value) const = 0;
  // Follows FROM, and yields `n`: the number of `rows`, or any number of them from `enough` up.
  virtual std::string CountAtLeast(const std::string& rows, const std::string& enough) const = 0;

  // The column that tells the rows of a staged table apart. Not asked for if Subject::result is
  // set.
  virtual std::string RowId() const = 0;
  // One entry of a WITH clause.
  virtual std::string NamedQuery(const std::string& name, const std::string& query,
                                 Evaluate evaluate) const = 0;
};

}  // namespace wapgate::checks
