#include "ingest/values/date_time.h"

#include <cstdlib>

#include "ingest/text.h"

namespace wapgate::ingest {
namespace {

using checks::TypeKind;

constexpr int64_t kMicrosPerSecond = 1'000'000;
constexpr int64_t kSecondsPerDay = 86'400;

// PostgreSQL's limits, as day numbers. The ends are exclusive.
constexpr int64_t kFirstDay = -2'451'545;
constexpr int64_t kDateEnd = 2'145'031'949;
constexpr int64_t kTimestampEnd = 106'751'983;

int64_t UtcSeconds(const Moment& moment) {
  return DayNumber(moment) * kSecondsPerDay + moment.micros / kMicrosPerSecond -
         moment.offset.value_or(0);
}

absl::Status TakeOffset(const absl::TimeZone& zone, Moment* moment) {
  moment->offset = 0;
  if (zone == absl::UTCTimeZone()) return absl::OkStatus();
  if (!moment->has_date) {
    return Unfit("has no offset, and with no date format.time_zone gives none; write one");
  }
  const absl::TimeZone::TimeInfo found = zone.At(absl::CivilSecond(
      moment->year, moment->month, moment->day, 0, 0, moment->micros / kMicrosPerSecond));
  if (found.kind != absl::TimeZone::TimeInfo::UNIQUE) {
    return Unfit(
        "{} in {} (format.time_zone), as the clocks change; write it with its offset",
        found.kind == absl::TimeZone::TimeInfo::SKIPPED ? "does not exist" : "occurs twice",
        zone.name());
  }
  moment->offset = zone.At(found.pre).offset;
  return absl::OkStatus();
}

// Appends `value` with at least `width` digits, after `mark` unless that is NUL.
void AppendPadded(char mark, int64_t value, int width, Buffer* out) {
  char digits[20];
  int count = 0;
  for (; value > 0 || count < width; value /= 10)
    digits[count++] = static_cast<char>('0' + value % 10);
  if (mark != '\0') out->Append(mark);
  while (count > 0) out->Append(digits[--count]);
}

void AppendClock(char mark, int64_t seconds, Buffer* out) {
  AppendPadded(mark, seconds / 3600, 2, out);
  AppendPadded(':', seconds / 60 % 60, 2, out);
  AppendPadded(':', seconds % 60, 2, out);
}

void WriteText(const Moment& moment, TypeKind kind, Buffer* out) {
  if (moment.infinity != 0) return out->Append(moment.infinity > 0 ? "infinity" : "-infinity");
  if (moment.has_date) {
    AppendPadded('\0', moment.year > 0 ? moment.year : 1 - moment.year, 4, out);
    AppendPadded('-', moment.month, 2, out);
    AppendPadded('-', moment.day, 2, out);
  }
  if (kind != TypeKind::kDate) {
    AppendClock(moment.has_date ? ' ' : '\0', moment.micros / kMicrosPerSecond, out);
    if (moment.fraction_digits > 0) AppendPadded('.', moment.micros % kMicrosPerSecond, 6, out);
  }
  if (moment.offset.has_value()) {
    AppendClock(*moment.offset < 0 ? '-' : '+', std::abs(*moment.offset), out);
  }
  if (moment.year <= 0) out->Append(" BC");
}

}  // namespace

int64_t DayNumber(const Moment& moment) {
  // Years start in March, so that a leap day comes last, and are counted in cycles of 400.
  const int64_t year = moment.year - (moment.month <= 2 ? 1 : 0);
  const int64_t cycle = (year >= 0 ? year : year - 399) / 400;
  const int64_t years = year - cycle * 400;
  const int days = (153 * ((moment.month + 9) % 12) + 2) / 5 + moment.day - 1;
  return cycle * 146'097 + years * 365 + years / 4 - years / 100 + days - 730'425;
}

absl::Status FitMoment(TypeKind kind, int32_t typmod, const absl::TimeZone& zone, Moment* moment) {
  const bool dated = kind != TypeKind::kTime && kind != TypeKind::kTimeTz;
  const bool zoned = kind == TypeKind::kTimestampTz || kind == TypeKind::kTimeTz;
  if (moment->infinity != 0) return dated ? absl::OkStatus() : Unfit("is not a time of day");
  if (dated && !moment->has_date) return Unfit("has no date");
  if (!dated && moment->has_date) return Unfit("has a date, which the column would drop");
  if (kind == TypeKind::kDate && (moment->micros != 0 || moment->fraction_digits != 0)) {
    return Unfit(
        "has a time of day, which a date would drop; remove it, or use a timestamp column");
  }
  if (!zoned && moment->offset.has_value()) {
    return Unfit(
        "has a time zone offset, which the column would drop; remove it, or use a column with time "
        "zone");
  }
  if (const int precision = typmod >= 0 ? typmod : 6; moment->fraction_digits > precision) {
    return Unfit("would be rounded to {} decimal places of a second; round it at the source",
                 precision);
  }
  if (zoned && !moment->offset.has_value()) RETURN_IF_ERROR(TakeOffset(zone, moment));
  if (moment->year < -4000 || moment->year > 200'000) {
    const int64_t end = kind == TypeKind::kDate ? kDateEnd : kTimestampEnd;
    const int64_t seconds = UtcSeconds(*moment);
    if (seconds < kFirstDay * kSecondsPerDay || seconds >= end * kSecondsPerDay) {
      return Unfit("is out of range for the type");
    }
  }
  return absl::OkStatus();
}

void WriteMoment(const Moment& moment, TypeKind kind, CopyForm form, Buffer* out) {
  if (form == CopyForm::kText) {
    WriteText(moment, kind, out);
  } else if (kind == TypeKind::kTime) {
    out->AppendInteger(moment.micros);
  } else if (kind == TypeKind::kDate) {
    const int32_t infinite = moment.infinity > 0 ? INT32_MAX : INT32_MIN;
    out->AppendInteger<int32_t>(moment.infinity != 0 ? infinite : DayNumber(moment));
  } else if (moment.infinity != 0) {
    out->AppendInteger<int64_t>(moment.infinity > 0 ? INT64_MAX : INT64_MIN);
  } else {
    out->AppendInteger(UtcSeconds(moment) * kMicrosPerSecond + moment.micros % kMicrosPerSecond);
  }
}

}  // namespace wapgate::ingest
