#include "client/draft/column_profile.h"

#include <algorithm>
#include <bit>

#include <absl/time/clock.h>

#include "ingest/text.h"
#include "ingest/values/date_time.h"

namespace wapgate::draft {
namespace {

using checks::TypeKind;

constexpr size_t kMaxHashes = 1 << 17;
constexpr size_t kMaxFewValues = 12;
constexpr size_t kMaxFewValueBytes = 40;

// PostgreSQL moves a longer value out of the row, and leaves this many bytes.
constexpr int64_t kPointerBytes = 18;

// A header, and two bytes for every four digits on each side of the point.
int64_t NumericBytes(std::string_view text) {
  const size_t point = std::min(text.find('.'), text.size());
  const size_t first = std::min(text.find_first_not_of("+-0"), point);
  const size_t end = std::max(text.find_last_not_of('0'), point);
  const auto groups = static_cast<int64_t>((point - first + 3) / 4 + (end - point + 3) / 4);
  return std::min(3 + 2 * groups, kPointerBytes);
}

}  // namespace

ColumnProfile::ColumnProfile(std::string header, TypeGuess guess, const ingest::Spelling& spelling)
    : header_(std::move(header)),
      name_(header_),
      guess_(std::move(guess)),
      spelling_(&spelling),
      now_(absl::ToUnixSeconds(absl::Now())) {}

void ColumnProfile::Declare(const std::string& sql) {
  constexpr std::pair<std::string_view, TypeKind> kKinds[] = {
      {"smallint", TypeKind::kSmallint},
      {"integer", TypeKind::kInteger},
      {"bigint", TypeKind::kBigint},
      {"text", TypeKind::kText},
      {"uuid", TypeKind::kUuid},
      {"date", TypeKind::kDate},
      {"timestamp", TypeKind::kTimestamp},
      {"timestamptz", TypeKind::kTimestampTz},
      {"double precision", TypeKind::kDouble}};
  declared_ = {.sql = sql};
  for (const auto& [name, kind] : kKinds) {
    if (name == sql) declared_->kind = kind;
  }
}

void ColumnProfile::Add(const ingest::Field& value) {
  if (!declared_) guess_.Add(value);
  const std::string_view text = ingest::Trim(value.text);
  padded_ |= text.size() != value.text.size();
  spaces_ += std::ranges::count(text, ' ');
  if (text.empty()) return AddNullUnlessText(value.text);
  ++values_;
  blank_ = false;
  bytes_as_text_ += std::min<int64_t>(std::ssize(text) + 1, kPointerBytes);
  bytes_as_numeric_ += NumericBytes(text.substr(0, 64));
  TrackFewValues(value.text);
  if (may_be_key_) TrackKey(text);
  if (may_be_moment_) TrackMoment(text);
}

void ColumnProfile::AddNullUnlessText(std::string_view text) {
  ++values_;
  ++blanks_;
  blank_ &= ingest::Trim(text).empty();
  TrackFewValues(text);
  RuleOutAsKey();
}

void ColumnProfile::TrackFewValues(std::string_view text) {
  if (!few_values_.has_value() || few_values_->contains(text)) return;
  if (few_values_->size() == kMaxFewValues || text.size() > kMaxFewValueBytes) {
    few_values_.reset();
  } else {
    few_values_->emplace(text);
  }
}

// Spellings that could be one value, such as 1,000 and 1000, or a UUID in either case, hash alike.
void ColumnProfile::TrackKey(std::string_view text) {
  int64_t integer = 0;
  ascending_ = ascending_ && ingest::ParsePlainInteger(text, &integer) && integer > last_integer_;
  last_integer_ = integer;
  if (hashes_.size() == kMaxHashes) return;
  std::string folded = ingest::FoldCase(text);
  ingest::ParsedNumber number;
  if (ingest::IsDigit(text.back()) && ingest::ParseNumber(text, spelling_->marks, &number).ok()) {
    folded = fmt::format("{}{}e{}", number.negative && !number.digits.empty() ? "-" : "",
                         number.Significant(), number.digits.empty() ? 0 : number.Magnitude());
  }
  hashes_.push_back(std::hash<std::string>()(folded));
  if (std::has_single_bit(hashes_.size())) DropKeyIfRepeated();
}

void ColumnProfile::DropKeyIfRepeated() {
  std::sort(hashes_.begin(), hashes_.end());
  if (std::adjacent_find(hashes_.begin(), hashes_.end()) == hashes_.end()) return;
  may_be_key_ = false;
  hashes_ = std::vector<size_t>();
}

void ColumnProfile::TrackMoment(std::string_view text) {
  ingest::Moment moment;
  may_be_moment_ = ingest::ParseMoment(text, spelling_->date_order, &moment).ok();
  if (!may_be_moment_ || !moment.has_date) return;
  (moment.offset.has_value() ? has_offset_ : lacks_offset_) = true;
  constexpr int64_t kDaysTo2000 = 10'957;
  const int64_t seconds = (ingest::DayNumber(moment) + kDaysTo2000) * 86'400 +
                          moment.micros / 1'000'000 - moment.offset.value_or(0);
  // With format.time_zone, a time with no offset may be up to 12 hours later than it reads.
  const bool shifted = !moment.offset.has_value() && spelling_->zone != absl::UTCTimeZone();
  if (seconds + (shifted ? 12 * 3600 : 0) > now_ - 60) {
    has_future_ |= seconds > now_ + 86'400;
  } else {
    newest_ = std::max(newest_.value_or(seconds), seconds);
  }
}

Guess ColumnProfile::Type() const {
  if (declared_) return {*declared_};
  Guess guess = guess_.Result();
  if (guess.type.Is(TypeKind::kTimestampTz) && has_offset_ && lacks_offset_) {
    guess.doubt = "some values have no offset, and are read in format.time_zone (UTC unless set)";
  }
  return guess;
}

int64_t ColumnProfile::StoredBytes() const {
  switch (Type().type.kind) {
    case TypeKind::kText:
    case TypeKind::kJsonb:
      return bytes_as_text_;
    case TypeKind::kNumeric:
      return bytes_as_numeric_;
    case TypeKind::kUuid:
      return 16 * CountValues();
    case TypeKind::kBigint:
    case TypeKind::kDouble:
    case TypeKind::kTime:
    case TypeKind::kTimestamp:
    case TypeKind::kTimestampTz:
      return 8 * CountValues();
    case TypeKind::kInteger:
    case TypeKind::kDate:
      return 4 * CountValues();
    default:
      return CountValues();
  }
}

int64_t ColumnProfile::CountValues() const {
  return values_ - (Type().type.Is(TypeKind::kText) ? 0 : blanks_);
}

ColumnProfile::Uniqueness ColumnProfile::Unique() {
  if (may_be_key_) DropKeyIfRepeated();
  if (!may_be_key_) return Uniqueness::kNo;
  const bool all_tracked = values_ == static_cast<int64_t>(hashes_.size());
  return ascending_ || all_tracked ? Uniqueness::kProven : Uniqueness::kLikely;
}

}  // namespace wapgate::draft
