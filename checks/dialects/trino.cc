#include "checks/dialects/trino.h"

#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include "checks/contract/settings.h"
#include "checks/exact_number.h"
#include "checks/syntax/trino_text.h"

namespace wapgate::checks {
namespace {

// A decimal `sum` divided by `count`, as text with 20 places if they fit. Trino's avg would round
// it to the column's scale.
std::string Mean(const std::string& sum, const std::string& count) {
  return fmt::format(
      "coalesce(CAST(try_cast({0} AS decimal(38, 20)) / {1} AS varchar), CAST({0} / {1} AS "
      "varchar))",
      sum, count);
}

// Floats are added up as the decimals that they print as, unless one of them has no such form here.
std::string SumOfFloats(v1::Function function, const Column& column, const std::string& value,
                        const std::string& filter) {
  const std::string exact = fmt::format("if(abs({0}) < 1e12, CAST({0} AS decimal(38, 18)))", value);
  const std::string sum = fmt::format("sum({}){}", exact, filter);
  const std::string count = fmt::format("count({}){}", value, filter);
  return fmt::format(
      "if(count(if(CAST(CAST({} AS varchar) AS {}) = {}, 1)){} = {}, {}, CAST({}(CAST({} AS "
      "double)){} AS varchar))",
      exact, column.type.sql, value, filter, count,
      function == v1::FUNCTION_SUM ? fmt::format("CAST({} AS varchar)", sum) : Mean(sum, count),
      YamlName(function), value, filter);
}

// Walks the sorted counts of the values to the two in the middle. approx_percentile is not exact.
std::string Median(const Column& column, const std::string& value, const std::string& filter) {
  const auto at = [&](const char* place) {
    // The state is the number of rows still to pass, and the last value passed.
    return fmt::format(
        "reduce(array_sort(map_entries(histogram({0}){1})), ROW((count({0}){1} + {3}) / 2, "
        "CAST(NULL AS {2})), (state, entry) -> if(state[1] > 0, ROW(state[1] - entry[2], "
        "entry[1]), state), state -> state[2])",
        column.type.IsFloat() ? fmt::format("if(NOT is_nan({0}), {0})", value) : value, filter,
        column.type.sql, place);
  };
  if (!column.type.IsFloat()) {
    return Mean(fmt::format("({} + DECIMAL '0' + {})", at("1"), at("2")), "2");
  }
  return fmt::format(
      "transform(ARRAY[ROW({}, {})], m -> if(least(abs(m[1]), abs(m[2])) >= 0.01 AND "
      "greatest(abs(m[1]), abs(m[2])) < 1e12, "
      "{}, CAST(m[1] / 2 + m[2] / 2 AS varchar)))[1]",
      at("1"), at("2"),
      Mean("(CAST(m[1] AS decimal(37, 19)) + CAST(m[2] AS decimal(37, 19)))", "2"));
}

// Trino takes no more than 254 values in one array.
constexpr size_t kAtOnce = 200;

class Trino final : public Dialect {
 public:
  absl::StatusOr<std::vector<Token>> Tokenize(std::string_view sql) const override {
    return TokenizeTrino(sql);
  }

  std::string Text(std::string_view text) const override {
    return "'" + absl::StrReplaceAll(std::string(text), {{"'", "''"}}) + "'";
  }

  // Trino checks a typed literal when it plans, and a cast only when it meets a row.
  std::string Literal(const Column& column, const std::string& text) const override {
    const ColumnType& type = column.type;
    if (type.IsNumber() && !type.IsFloat()) {
      const std::optional<ExactNumber> number = ExactNumber::Parse(text);
      return "DECIMAL " + Text(number ? number->Text() : text);
    }
    if (type.Is(TypeKind::kTimestamp) || type.Is(TypeKind::kTimestampTz)) {
      std::string spaced = text;
      constexpr size_t kDateSize = sizeof("2026-03-10") - 1;
      if (text.size() > kDateSize && text[kDateSize] == 'T') spaced[kDateSize] = ' ';
      return "TIMESTAMP " + Text(spaced);
    }
    if (type.Is(TypeKind::kText) || type.Is(TypeKind::kOther)) return Text(text);
    return type.sql.substr(0, type.sql.find('(')) + " " + Text(text);
  }

  std::string Instant(const std::string& text) const override {
    return "(" + Literal({.type = {.kind = TypeKind::kTimestampTz}}, text) + ")";
  }

  std::string AsText(const std::string& value) const override {
    return fmt::format("CAST({} AS varchar)", value);
  }

  // An integer becomes a decimal, whose sum does not overflow. A float stays one.
  std::string AsExactNumber(const std::string& value) const override {
    return fmt::format("({} + DECIMAL '0')", value);
  }

  std::string Quotient(const std::string& dividend, const std::string& divisor) const override {
    return fmt::format("CAST({} AS double) / {}", dividend, divisor);
  }

  // Adding zero makes -0 into 0.
  std::string Comparable(const Column& column, const std::string& value) const override {
    if (column.type.IsFloat()) return AsText(fmt::format("CAST({} AS double) + 0", value));
    if (column.type.Is(TypeKind::kBytea)) return fmt::format("to_hex({})", value);
    if (column.type.Is(TypeKind::kOther))
      return fmt::format("json_format(CAST({} AS json))", value);
    return value;
  }

  std::string AsValueOf(const Column& column, const std::string& value) const override {
    return fmt::format("CAST({} AS {})", AsText(value), column.type.sql);
  }

  // Trino cannot print a row, so this is text already, quoted as PostgreSQL quotes it.
  std::string Tuple(const Names& values) const override {
    Names fields;
    for (const std::string& value : values) {
      fields.push_back(fmt::format(
          R"sql(coalesce(if(regexp_like({0}, '\A\z|[\s,()"\\]'), '"' || regexp_replace({0}, '["\\]', '$0$0') || '"', {0}), ''))sql",
          AsText(value)));
    }
    return "('(' || " + Join(fields, " || ',' || ") + " || ')')";
  }

  std::string IsNull(const std::string& value) const override { return value + " IS NULL"; }

  std::string IsFalse(const std::string& condition) const override {
    return fmt::format("NOT coalesce({}, true)", condition);
  }

  std::string IsNan(const std::string& number) const override {
    return fmt::format("is_nan({})", number);
  }

  std::string IsFinite(const std::string& number) const override {
    return fmt::format("is_finite({})", number);
  }

  std::string Length(const std::string& value) const override {
    return fmt::format("length({})", AsText(value));
  }

  std::string Mismatches(const std::string& value, const std::string& regex_text) const override {
    return fmt::format("NOT regexp_like({}, {})", AsText(value), Text(TrinoRegex(regex_text)));
  }

  // Unlike IS NOT DISTINCT FROM, this can be hashed.
  std::string SameKeyOrNull(const Columns& key, std::string_view left,
                            std::string_view right) const override {
    Names equalities;
    for (const Column& column : key) {
      const auto side = [&](std::string_view row) {
        return fmt::format("coalesce('=' || {}, '')",
                           AsText(Comparable(column, NameList({column.name}, row))));
      };
      equalities.push_back(side(left) + " = " + side(right));
    }
    return Join(equalities, " AND ");
  }

  // Trino takes `outer.x` for a field of an inner column named `outer`. So only the key stays in
  // sight, and if that has such a column, only as the fields of one row.
  std::string InnerRows(const std::string& relation, const Columns& key, const std::string& alias,
                        const std::string& outer) const override {
    Names names;
    Names fields;
    bool hides_outer = false;
    for (const Column& column : key) {
      if (Contains(names, column.name)) continue;
      names.push_back(column.name);
      fields.push_back(QuoteName(column.name) + " " + column.type.sql);
      hides_outer |= absl::EqualsIgnoreCase(column.name, outer);
    }
    if (!hides_outer)
      return fmt::format("(SELECT {} FROM {}) {}", NameList(names), relation, alias);
    return fmt::format("(SELECT CAST(ROW({}) AS ROW({})) AS {} FROM {})", NameList(names),
                       Join(fields, ", "), alias, relation);
  }

  std::string Aggregate(v1::Function function, const Column& column, const std::string& value,
                        const std::string& filter) const override {
    const std::string plain = PlainAggregate(function, column, value, filter);
    if (!column.type.IsFloat() || function == v1::FUNCTION_DISTINCT_COUNT) return plain;
    return fmt::format("if(bool_or(is_nan({})){}, 'NaN', {})", value, filter, AsText(plain));
  }

  // The session's zone is UTC.
  std::string IsPast(const Column& column, const std::string& value) const override {
    return fmt::format("{} <= CAST(current_timestamp(6) AS {})", value, column.type.sql);
  }

  std::string SecondsBefore(const std::string& as_of_text,
                            const std::string& value) const override {
    const auto seconds = [](const std::string& time) {
      return fmt::format(
          "CAST(to_unixtime(CAST({} AS timestamp(6) with time zone)) AS decimal(20, 6))", time);
    };
    return seconds(Literal({.type = {.kind = TypeKind::kTimestampTz}}, as_of_text)) + " - " +
           seconds(value);
  }

  // The same bins as PostgreSQL's dialect makes, where NaN is the greatest number.
  Binning BinsFor(const Column& column, const std::string& value) const override {
    if (column.type.IsNumber()) {
      return {
          column.type.IsFloat() ? fmt::format("if(is_nan({0}), infinity(), {0})", value) : value,
          R"(SELECT coalesce(array_agg(v), ARRAY[]) AS edges
                 FROM (SELECT v, count(*) AS own, sum(count(*)) OVER (ORDER BY v) AS upto, sum(count(*)) OVER () AS total
                       FROM old WHERE v IS NOT NULL GROUP BY v) ranks, UNNEST(sequence(1, 9)) deciles (tenths)
                 WHERE ceil(tenths / 10e0 * total) BETWEEN upto - own + 1 AND upto)",
          "if(v IS NOT NULL, 2 * cardinality(filter(edges, x -> x <= v)) + "
          "if(cardinality(filter(edges, x -> x = v)) > 1, 1, 0))"};
    }
    return {Comparable(column, value),
            R"(SELECT coalesce(array_agg(v), ARRAY[]) AS common
               FROM (SELECT v FROM old WHERE v IS NOT NULL GROUP BY v ORDER BY count(*) DESC, v LIMIT 100))",
            "if(v IS NOT NULL, array_position(common, v))"};
  }

  // A row has no place to go by, so its values decide, and which of their copies it is.
  std::string Sample(const Names& values, const std::string& rows, const std::string& /*alias*/,
                     const std::string& share) const override {
    Names names;
    for (size_t i = 0; i < values.size(); ++i) names.push_back(fmt::format("v{}", i));
    return fmt::format(R"(
        SELECT {0} FROM (
          SELECT *, row_number() OVER (PARTITION BY digest) AS nth FROM (
            SELECT *, xxhash64(to_utf8(json_format(CAST(ROW({0}) AS json)))) AS digest
            FROM (SELECT {1}, {3} FROM {2}) r ({0}, share)))
        WHERE bitwise_and(from_big_endian_64(xxhash64(digest || to_big_endian_64(nth))), 1073741823)
              < 1073741824 * share)",
                       Join(names, ", "), Join(values, ", "), rows, share);
  }

  // Only an aggregate can hash a value of any type.
  std::string HashesOf(const std::string& relation, const Names& columns) const override {
    return fmt::format(
        "SELECT from_big_endian_64(xxhash64(checksum(ROW({0})))) FROM {1} r GROUP BY {0}",
        NameList(columns), relation);
  }

  // The checksum of a ROW would miss values that change places between rows. It is left to the
  // nested columns, not all of which can be made into text.
  // Each value goes with its column's name, so a column of NULLs counts for nothing.
  Names Checksums(const Columns& columns) const override {
    Names texts = {"''"};
    Names sums;
    for (const Column& column : columns) {
      const std::string name = QuoteName(column.name);
      if (column.type.Is(TypeKind::kOther)) {
        sums.push_back(
            fmt::format("if(count({0}) > 0, {1} || to_hex(checksum({0})))", name, Text(name)));
      } else {
        texts.push_back(fmt::format("{} || {}", Text(name), AsText(Comparable(column, name))));
      }
    }
    Names arrays;
    for (size_t i = 0; i < texts.size(); i += kAtOnce) {
      const auto first = texts.begin() + static_cast<std::ptrdiff_t>(i);
      const Names some(first,
                       first + static_cast<std::ptrdiff_t>(std::min(kAtOnce, texts.size() - i)));
      arrays.push_back(fmt::format("ARRAY[{}]", Join(some, ", ")));
    }
    sums.push_back(
        fmt::format("to_hex(checksum(json_format(CAST(filter({}, _wapgate_text -> _wapgate_text IS "
                    "NOT NULL) AS json))))",
                    Join(arrays, " || ")));
    return sums;
  }

  // Adding zero makes -0 into 0.
  std::string Sortable(const Column& column, const std::string& value) const override {
    if (column.type.IsFloat()) return fmt::format("nullif(format('%s', {} + 0), 'null')", value);
    if (column.type.Is(TypeKind::kOther))
      return "json_format(" + NestedJson(column.type, value) + ")";
    return Comparable(column, value);
  }

  std::string SortableFromText(const Column& column, const std::string& value) const override {
    const bool is_text = column.type.IsFloat() || column.type.Is(TypeKind::kBytea) ||
                         column.type.Is(TypeKind::kOther);
    return is_text ? value : fmt::format("CAST({} AS {})", value, column.type.sql);
  }

  std::string TextArray(const Names& values) const override {
    std::string arrays = "(ARRAY[";
    for (size_t i = 0; i < values.size(); ++i)
      arrays += (i == 0 ? "" : i % kAtOnce == 0 ? "] || ARRAY[" : ", ") + values[i];
    return arrays + "])";
  }

  std::string AsJson(const std::string& array) const override {
    return fmt::format("json_format(CAST({} AS json))", array);
  }

  Names StrongChecksums(const std::string& value) const override {
    Names sums;
    for (const int from : {1, 9}) {
      sums.push_back(fmt::format(
          "sum(CAST(from_big_endian_64(substr(sha256(to_utf8({})), {}, 8)) AS decimal(38, 0)))",
          value, from));
    }
    return sums;
  }

  // Trino counts from the files' own figures.
  std::string CountAtLeast(const std::string& rows, const std::string& /*enough*/) const override {
    return fmt::format("(SELECT count(*) AS n FROM {}) counted", rows);
  }

  std::string RowId() const override { return "NULL"; }

  std::string NamedQuery(const std::string& name, const std::string& query,
                         Evaluate /*evaluate*/) const override {
    return fmt::format("{} AS ({})", name, query);
  }

 private:
  // Trino's own cast fails on bytes, times and UUIDs, and on a map with such keys.
  std::string NestedJson(const ColumnType& type, const std::string& value, int depth = 0) const {
    const std::string inner = fmt::format("_wapgate_v{}", depth);
    const auto json_of = [&](size_t field, const std::string& of) {
      return NestedJson(type.fields[field], of, depth + 1);
    };
    std::string plain = type.IsFloat() ? value + " + 0" : value;
    if (!type.field_names.empty()) {
      Names names;
      Names values;
      for (size_t i = 0; i < type.fields.size(); ++i) {
        names.push_back(Text(type.field_names[i]));
        values.push_back(json_of(i, fmt::format("{}[{}]", value, i + 1)));
      }
      plain = fmt::format("if({} IS NOT NULL, map({}, {}))", value, TextArray(names),
                          TextArray(values));
    } else if (type.fields.size() == 1) {  // a list
      plain = fmt::format("transform({}, {} -> {})", value, inner, json_of(0, inner));
    } else if (type.fields.size() == 2) {  // a map
      const std::string key = inner + "[1]";
      plain = fmt::format(
          "map_from_entries(transform(map_entries({}), {} -> ROW({}, {})))", value, inner,
          type.fields[0].Is(TypeKind::kText) ? key : "json_format(" + json_of(0, key) + ")",
          json_of(1, inner + "[2]"));
    } else if (!type.IsNumber() && !type.Is(TypeKind::kBoolean)) {
      plain = AsText(Comparable({.type = type}, value));
    }
    return fmt::format("CAST({} AS json)", plain);
  }

  static std::string PlainAggregate(v1::Function function, const Column& column,
                                    const std::string& value, const std::string& filter) {
    switch (function) {
      case v1::FUNCTION_SUM:
      case v1::FUNCTION_AVG: {
        if (column.type.IsFloat()) return SumOfFloats(function, column, value, filter);
        const std::string sum = fmt::format("sum({} + DECIMAL '0'){}", value, filter);
        if (function == v1::FUNCTION_SUM) return sum;
        return Mean(sum, fmt::format("count({}){}", value, filter));
      }
      case v1::FUNCTION_STDDEV:  // Its last digits depend on the order of the rows.
        return fmt::format("nullif(format('%.11e', stddev_samp(CAST({} AS double)){}), 'null')",
                           value, filter);
      case v1::FUNCTION_MEDIAN:
        return Median(column, value, filter);
      case v1::FUNCTION_DISTINCT_COUNT:
        return fmt::format("count(DISTINCT {}){}", value, filter);
      default:
        return fmt::format("{}({}){}", YamlName(function), value, filter);
    }
  }
};

}  // namespace

const Dialect& TrinoDialect() {
  static const Trino kDialect;
  return kDialect;
}

}  // namespace wapgate::checks
