#include "checks/dialects/postgres.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include "checks/contract/settings.h"
#include "checks/exact_number.h"
#include "common/own_schema.h"

namespace wapgate::checks {
namespace {

// A hash of a number or a text that stays the same if its column is widened, and differs by
// `place`. The types' own hashes keep only 32 bits of an integer, so it is given as the seed, which
// has 64.
std::optional<std::string> HashOfValue(const Column& column, size_t place) {
  const auto hash = [&](std::string_view sql) {
    return fmt::format(fmt::runtime(sql), QuoteName(column.name), place,
                       column.type.IsFloat() ? "" : "trim_scale");
  };
  if (column.type.Is(TypeKind::kText) || column.type.Is(TypeKind::kChar))
    return hash(R"(hashtextextended({0}::text COLLATE "C", {1}))");
  if (column.type.IsInteger()) return hash("hashint4extended({1}, {0})");
  if (!column.type.IsNumber()) return std::nullopt;
  return hash(R"(CASE WHEN {0} = trunc({0}) AND abs({0}) < 9223372036854775807
                 THEN hashint4extended({1}, {0}::bigint)
                 ELSE hashtextextended({2}({0})::text COLLATE "C", {1}) END)");
}

class Postgres final : public Dialect {
 public:
  absl::StatusOr<std::vector<Token>> Tokenize(std::string_view sql) const override {
    return checks::Tokenize(sql);
  }

  std::string Text(std::string_view text) const override {
    const char* prefix = text.find('\\') == std::string_view::npos ? "'" : "E'";
    return prefix + absl::StrReplaceAll(std::string(text), {{"'", "''"}, {"\\", "\\\\"}}) + "'";
  }

  // Quoted, 0.5 would not be an integer; bare, 0.1 would not be the real 0.1.
  std::string Literal(const Column& column, const std::string& text) const override {
    const std::optional<ExactNumber> number = ExactNumber::Parse(text);
    return column.type.IsInteger() && number ? number->Text() : Text(text);
  }

  std::string Instant(const std::string& text) const override {
    return fmt::format("({}::timestamptz)", Text(text));
  }

  std::string AsText(const std::string& value) const override { return value + "::text"; }

  // A direct cast of a float keeps only 15 digits.
  std::string AsExactNumber(const std::string& value) const override {
    return value + "::text::numeric";
  }

  std::string Quotient(const std::string& dividend, const std::string& divisor) const override {
    return fmt::format("{}::numeric / {}", dividend, divisor);
  }

  std::string Comparable(const Column& /*column*/, const std::string& value) const override {
    return value;
  }

  std::string AsValueOf(const Column& column, const std::string& value) const override {
    if (!column.type.is_sortable || SpellsValuesOneWay(column)) {
      return AsText(value) + R"( COLLATE "default")";
    }
    return fmt::format("{}::{}{}", AsText(value), column.type.base_sql,
                       column.collation.empty() ? "" : " COLLATE " + column.collation);
  }

  std::string Tuple(const Names& values) const override {
    return "ROW(" + Join(values, ", ") + ")";
  }

  std::string IsNull(const std::string& value) const override {
    return value + " IS NOT DISTINCT FROM NULL";
  }

  std::string IsFalse(const std::string& condition) const override {
    return condition + " IS FALSE";
  }

  std::string IsNan(const std::string& number) const override { return number + " = 'NaN'"; }

  // NaN sorts above Infinity.
  std::string IsFinite(const std::string& number) const override {
    return number + " < 'Infinity'";
  }

  std::string Length(const std::string& value) const override {
    return fmt::format("char_length({})", AsText(value));
  }

  std::string Mismatches(const std::string& value, const std::string& regex_text) const override {
    return fmt::format("{} !~ {}", AsText(value), Text(regex_text));
  }

  // Unlike IS NOT DISTINCT FROM, this can be hashed. It cannot use an index.
  std::string InnerRows(const std::string& relation, const Columns& /*key*/,
                        const std::string& alias, const std::string& /*outer*/) const override {
    return relation + " " + alias;
  }

  std::string SameKeyOrNull(const Columns& key, std::string_view left,
                            std::string_view right) const override {
    return EachName(
        NamesOf(key),
        fmt::format(
            "ARRAY[{0}.{{0}}] = ARRAY[{1}.{{0}}] AND ({0}.{{0}} IS NULL) = ({1}.{{0}} IS NULL)",
            left, right),
        " AND ");
  }

  std::string Aggregate(v1::Function function, const Column& column, const std::string& value,
                        const std::string& filter) const override {
    const std::string plain = PlainAggregate(function, column, value, filter);
    if ((function != v1::FUNCTION_MIN && function != v1::FUNCTION_MEDIAN) ||
        column.type.IsInteger()) {
      return plain;
    }
    // NaN sorts last, so these two would not notice it as the others do.
    return fmt::format("CASE max({}){} WHEN 'NaN' THEN 'NaN' ELSE {} END", value, filter, plain);
  }

  // The session's zone is UTC.
  std::string IsPast(const Column& column, const std::string& value) const override {
    return fmt::format("{0} > '-infinity' AND {0} <= (SELECT statement_timestamp()::{1})", value,
                       column.type.scalar_name);
  }

  std::string SecondsBefore(const std::string& as_of_text,
                            const std::string& value) const override {
    return fmt::format("extract(epoch FROM {}::timestamptz - ({})::timestamptz)", Text(as_of_text),
                       value);
  }

  Binning BinsFor(const Column& column, const std::string& value) const override {
    if (column.type.IsNumber()) {
      // Deciles. A value that is several of them at once is so common that it gets its own bin.
      return {
          value + "::" + column.type.scalar_name,
          R"(SELECT edges, ARRAY(SELECT e FROM unnest(edges) e GROUP BY e HAVING count(*) > 1) AS common
                 FROM (SELECT percentile_disc(ARRAY[0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9])
                              WITHIN GROUP (ORDER BY v) AS edges FROM old) deciles)",
          "ROW(width_bucket(v, coalesce(edges, '{}')), v = ANY (common))::text"};
    }
    // The hundred commonest values. All rarer and new ones share a bin.
    return {column.type.is_sortable && !column.type.is_array ? value : AsText(value),
            R"(SELECT ARRAY(SELECT v FROM old WHERE v IS NOT NULL GROUP BY v
                            ORDER BY count(*) DESC, v LIMIT 100) AS common)",
            "CASE WHEN v IS NOT NULL THEN coalesce(array_position(common, v), 0) END"};
  }

  std::string Sample(const Names& values, const std::string& rows, const std::string& alias,
                     const std::string& share) const override {
    const std::string hash =
        alias.empty() ? fmt::format(R"(hashtext(ROW({})::text COLLATE "C"))", Join(values, ", "))
                      : fmt::format("hashtid({}.ctid)", alias);
    return fmt::format("SELECT {} FROM {} AND {} & 1073741823 < 1073741824 * {}",
                       Join(values, ", "), rows, hash, share);
  }

  // Of the text, since the types' own hashes take some unequal values for the same, such as 5 and
  // -5.
  std::string HashesOf(const std::string& relation, const Names& /*columns*/) const override {
    return fmt::format(R"(SELECT hashtextextended(ROW(r.*)::text COLLATE "C", 0) FROM {} r)",
                       relation);
  }

  // A row's text takes several times as long, so only the other types go by that. The last hash
  // binds a row's values together, lest they change places between rows unnoticed.
  Names Checksums(const Columns& columns) const override {
    Names hashes;
    Names others;
    for (const Column& column : columns) {
      if (const auto hash = HashOfValue(column, hashes.size() + 1)) {
        hashes.push_back(fmt::format("coalesce({}, 0)", *hash));
      } else {
        others.push_back(column.name);
      }
    }
    if (!others.empty()) {
      hashes.push_back(
          fmt::format(R"(hashtextextended(ROW({})::text COLLATE "C", 0))", NameList(others)));
    }
    return {fmt::format("sum(hashint4extended(0, {}))", Join(hashes, " # "))};
  }

  std::string Sortable(const Column& column, const std::string& value) const override {
    if (column.type.kind == TypeKind::kJson)
      return OwnSql("wapgate.comparable({}::json{})", value, column.type.is_array ? "[]" : "");
    if (!column.type.is_sortable) return AsText(value) + R"( COLLATE "C")";
    return fmt::format("{}::{}{}", value, column.type.base_sql,
                       column.collation.empty() ? "" : " COLLATE " + column.collation);
  }

  std::string SortableFromText(const Column& column, const std::string& value) const override {
    return Sortable(column, value);
  }

  std::string TextArray(const Names& values) const override {
    Names texts;
    for (const std::string& value : values) texts.push_back("(" + value + R"() COLLATE "C")");
    return "ARRAY[" + Join(texts, ", ") + "]";
  }

  std::string AsJson(const std::string& array) const override {
    return fmt::format(R"((to_json({})::text COLLATE "C"))", array);
  }

  Names StrongChecksums(const std::string& value) const override {
    Names sums;
    for (const int from : {1, 9}) {
      sums.push_back(
          fmt::format("sum(('x' || encode(substr(sha256(convert_to({}, 'UTF8')), {}, 8), "
                      "'hex'))::bit(64)::bigint)",
                      value, from));
    }
    return sums;
  }

  std::string CountAtLeast(const std::string& rows, const std::string& enough) const override {
    return fmt::format("LATERAL (SELECT count(*) AS n FROM (SELECT FROM {} LIMIT {}) r) counted",
                       rows, enough);
  }

  std::string RowId() const override { return "ctid"; }

  std::string NamedQuery(const std::string& name, const std::string& query,
                         Evaluate evaluate) const override {
    return fmt::format("{} AS {}MATERIALIZED ({})", name, evaluate == Evaluate::kOnce ? "" : "NOT ",
                       query);
  }

 private:
  static std::string PlainAggregate(v1::Function function, const Column& column,
                                    const std::string& value, const std::string& filter) {
    const char* exact =
        column.type.IsFloat() ? "::text::numeric" : "";  // Floats' sums can overflow.
    switch (function) {
      case v1::FUNCTION_MIN:
      case v1::FUNCTION_MAX:
        return fmt::format("{}({}){}", YamlName(function), value, filter);
      case v1::FUNCTION_MEDIAN:
        return fmt::format(
            "((percentile_disc(0.5) WITHIN GROUP (ORDER BY {0}){1}){2}::numeric + "
            "(percentile_disc(0.5) WITHIN GROUP (ORDER BY {0} DESC){1}){2}::numeric) * 0.5",
            value, filter, exact);
      case v1::FUNCTION_DISTINCT_COUNT:
        return fmt::format(
            "count(DISTINCT {}){}",
            column.type.Is(TypeKind::kJson) ? OwnSql("wapgate.comparable(") + value + ")" : value,
            filter);
      default:
        return fmt::format("{}({}{}){}", YamlName(function), value, exact, filter);
    }
  }
};

}  // namespace

const Dialect& PostgresDialect() {
  static const Postgres kDialect;
  return kDialect;
}

}  // namespace wapgate::checks
