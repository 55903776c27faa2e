#include "checks/anomaly/sample.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <absl/strings/numbers.h>
#include <absl/time/civil_time.h>
#include <fmt/core.h>

#include "checks/contract/settings.h"

namespace wapgate::checks::anomaly {
namespace {

// These bound the server's memory. A wide table gives fewer rows.
constexpr size_t kBatchRows = 10'000;
constexpr size_t kBatchCells = 200'000;
constexpr size_t kCharacters = 64;
constexpr size_t kDayRows = 1'000;
constexpr size_t kDayCells = 10'000;
constexpr int kServedDays = 35;

// Before its fields, a row has its served day and that day's rows, or two NULLs.
constexpr size_t kFirstField = 2;

Shape ShapeOf(const ColumnType& type) {
  if (type.IsNumber()) return SHAPE_NUMBER;
  if (type.Is(TypeKind::kDate) || type.Is(TypeKind::kTimestamp) || type.Is(TypeKind::kTimestampTz))
    return SHAPE_TIME;
  if (type.Is(TypeKind::kText) || type.Is(TypeKind::kChar) ||
      (!type.is_array && type.scalar_category == 'S'))
    return SHAPE_TEXT;
  return type.kind == TypeKind::kOther ? SHAPE_OPAQUE : SHAPE_LABEL;
}

// Text and labels come as "length:start".
bool HasLength(Shape shape) { return shape == SHAPE_TEXT || shape == SHAPE_LABEL; }

std::string CellSql(const Builder& b, const Field& field) {
  const Column& column = *FindColumn(b.subject.columns, field.name);
  const std::string value = b.Ref(column);
  if (field.shape == SHAPE_OPAQUE)
    return fmt::format("CASE WHEN NOT ({}) THEN '' END", b.dialect.IsNull(value));
  const std::string plain =
      field.shape == SHAPE_LABEL ? b.dialect.Comparable(column, value) : value;
  std::string start = fmt::format("substr({}, 1, {})", b.dialect.AsText(plain), kCharacters);
  if (!HasLength(field.shape)) return start;
  return fmt::format("{} || ':' || {}", b.dialect.AsText(b.dialect.Length(plain)), start);
}

Names CellsSql(const Builder& b, const Fields& fields, const std::string& day,
               const std::string& rows) {
  Names cells = {b.dialect.AsText(day), b.dialect.AsText(rows)};
  for (const Field& field : fields) cells.push_back(CellSql(b, field));
  return cells;
}

size_t RowsToRead(const Fields& fields, size_t rows, size_t cells) {
  return std::min(rows, cells / std::max<size_t>(fields.size(), 1));
}

// FNV-1a, with SplitMix's last steps. Its results are stored.
uint64_t HashOf(std::string_view bytes, uint64_t seed = 0) {
  uint64_t hash = seed ^ 0xcbf29ce484222325;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
  hash = (hash ^ (hash >> 30)) * 0xbf58476d1ce4e5b9;
  hash = (hash ^ (hash >> 27)) * 0x94d049bb133111eb;
  return hash ^ (hash >> 31);
}

// Both engines write times in UTC. NaN for one such as "infinity".
double DaysOf(std::string_view text) {
  std::string iso(text.substr(0, sizeof("2026-03-10 06:15:00") - 1));
  std::ranges::replace(iso, ' ', 'T');
  absl::CivilSecond time;
  if (!absl::ParseLenientCivilTime(iso, &time)) return NAN;
  return static_cast<double>(time - absl::CivilSecond()) / 86400;
}

double NumberIn(std::string_view text) {
  double number = 0;
  return absl::SimpleAtod({text.data(), text.size()}, &number) ? number : NAN;
}

// The zeros of common systems, in any time zone, and the far future.
bool IsPlaceholderDate(double days) {
  const auto since_1970 = [](absl::CivilDay day) {
    return static_cast<double>(day - absl::CivilDay());
  };
  for (const absl::CivilDay zero :
       {absl::CivilDay(1, 1, 1), absl::CivilDay(1753, 1, 1), absl::CivilDay(1899, 12, 30),
        absl::CivilDay(1899, 12, 31), absl::CivilDay(1900, 1, 1), absl::CivilDay(1970, 1, 1)}) {
    if (std::abs(days - since_1970(zero)) < 0.6) return true;
  }
  return days >= since_1970(absl::CivilDay(2099, 1, 1));
}

Datum DatumOf(Shape shape, std::string_view cell, size_t row) {
  Datum datum{row, cell, 0, HashOf(cell)};
  if (HasLength(shape)) {
    const size_t colon = cell.find(':');
    datum.number = NumberIn(cell.substr(0, colon));
    datum.text = cell.substr(colon + 1);
  } else if (shape == SHAPE_TIME) {
    datum.number = DaysOf(cell);
    datum.placeholder = IsPlaceholderDate(datum.number);
  } else if (shape == SHAPE_NUMBER) {
    datum.number = NumberIn(cell);
    datum.hash = HashOf(fmt::format("{}", datum.number + 0.0));  // 1.0 is 1.00, and -0 is 0.
  }
  return datum;
}

}  // namespace

uint64_t HashOfAscii(const std::string& text) {
  return HashOf(fmt::format("{}:{}", text.size(), text));
}

Fields FieldsOf(const Subject& subject) {
  Fields fields;
  for (const Column& column : subject.columns) {
    const bool filled =
        column.has_default && !subject.supplied.empty() && !Contains(subject.supplied, column.name);
    if (!column.generated && !filled) fields.push_back({column.name, ShapeOf(column.type)});
  }
  return fields;
}

std::vector<Datum> Sample::Values(const Fields& fields, size_t field) const {
  std::vector<Datum> values;
  for (size_t row = 0; row < answers.size(); ++row) {
    if (const auto& cell = (*answers[row])[kFirstField + field])
      values.push_back(DatumOf(fields[field].shape, *cell, row));
  }
  std::ranges::sort(values, {}, [](const Datum& each) { return std::tie(each.hash, each.row); });
  return values;
}

std::vector<uint64_t> Sample::RowHashes() const {
  std::vector<uint64_t> hashes;
  for (const Answer* answer : answers) {
    uint64_t hash = 0;
    for (size_t i = kFirstField; i < answer->size(); ++i)
      hash = (*answer)[i] ? HashOf(*(*answer)[i], hash) : HashOf("", ~hash);
    hashes.push_back(hash);
  }
  return hashes;
}

v1::Value Sample::Shown(const Fields& fields, size_t field, size_t row) const {
  v1::Value value;
  const auto& cell = (*answers[row])[kFirstField + field];
  if (!cell) return value;
  const Shape shape = fields[field].shape;
  const Datum datum = DatumOf(shape, *cell, row);
  const bool cut = shape == SHAPE_OPAQUE || (HasLength(shape) && datum.number > kCharacters);
  value.set_text_value(std::string(datum.text) + (cut ? "..." : ""));
  return value;
}

std::string BatchQuery(const Builder& b, const Fields& fields) {
  const std::string rows = b.RowsOf(b.relation);
  const std::string share =
      fmt::format("(SELECT {} / CAST(greatest(count(*), 1) AS double precision) FROM {})",
                  RowsToRead(fields, kBatchRows, kBatchCells), rows);
  return b.dialect.Sample(CellsSql(b, fields, "NULL", "NULL"), rows, b.row, share);
}

std::string ServedDaysQuery(const Builder& b, const Fields& fields, const Column& date) {
  const std::string& zone = b.subject.table->format().time_zone();
  const std::string value = b.Ref(date);
  const std::string day =
      date.type.Is(TypeKind::kTimestampTz) && !zone.empty()
          ? fmt::format("CAST({} AT TIME ZONE {} AS date)", value, b.dialect.Text(zone))
          : fmt::format("CAST({} AS date)", value);
  // A range that an index, or a table's partitions, can answer.
  const std::string past = fmt::format("{} <= {}", value, b.dialect.Instant(b.context.as_of));
  const std::string recent =
      fmt::format("{0} AND {1} >= (SELECT max({1}) - INTERVAL '120' DAY FROM {2} AND {0})", past,
                  value, b.RowsOf(b.subject.served));
  const std::string days = fmt::format(
      "(SELECT {} AS _wapgate_day, count(*) AS _wapgate_rows FROM {} AND {} GROUP BY 1 "
      "ORDER BY 1 DESC LIMIT {})",
      day, b.RowsOf(b.subject.served), recent, kServedDays);
  const std::string rows =
      fmt::format("{} AS {} JOIN {} _wapgate_days ON {} = _wapgate_day WHERE {} AND {}",
                  b.subject.served, b.row, days, day, b.rows.where, recent);
  // A trial may see the served rows through a view.
  const bool is_table = b.subject.served == TargetOf(*b.subject.table).Sql();
  return b.dialect.Sample(CellsSql(b, fields, "_wapgate_day", "_wapgate_rows"), rows,
                          is_table ? b.row : "",
                          fmt::format("({} / CAST(_wapgate_rows AS double precision))",
                                      RowsToRead(fields, kDayRows, kDayCells)));
}

Samples SamplesIn(const Reading& reading) {
  Samples samples{{reading.rows}};
  for (const Answer& answer : reading.own_rows) {
    if (!answer[0]) {
      samples.batch.answers.push_back(&answer);
    } else if (const double day = DaysOf(*answer[0]); std::isfinite(day)) {
      samples.served[day].rows = std::stoll(*answer[1]);
      samples.served[day].answers.push_back(&answer);
    }
  }
  std::ranges::sort(samples.batch.answers, [](auto* a, auto* b) { return *a < *b; });
  return samples;
}

}  // namespace wapgate::checks::anomaly
