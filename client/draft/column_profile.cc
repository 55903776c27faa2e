#include "client/draft/column_profile.h"

#include <algorithm>
#include <bit>

#include <absl/time/clock.h>

#include "ingest/moment.h"
#include "ingest/text.h"

namespace wapgate::draft {
namespace {

using checks::TypeKind;

constexpr size_t kMaxHashes = 1 << 17;
constexpr size_t kMaxFewValues = 12;
constexpr size_t kMaxFewValueBytes = 40;

}  // namespace

ColumnProfile::ColumnProfile(std::string name, TypeGuess guess, const ingest::Spelling& spelling)
    : name_(std::move(name)),
      guess_(std::move(guess)),
      spelling_(&spelling),
      now_(absl::ToUnixSeconds(absl::Now())) {}

void ColumnProfile::Add(const ingest::Field& value) {
  guess_.Add(value);
  const std::string_view text = ingest::Trim(value.text);
  if (text.empty()) return AddNullUnlessText(value.text);
  ++values_;
  TrackFewValues(value.text);
  if (may_be_key_) TrackKey(text);
  if (may_be_moment_) TrackMoment(text);
}

void ColumnProfile::AddNullUnlessText(std::string_view text) {
  ++values_;
  ++blanks_;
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
  Guess guess = guess_.Result();
  if (guess.type.Is(TypeKind::kTimestampTz) && has_offset_ && lacks_offset_) {
    guess.doubt = "some values have no offset, and are read in format.time_zone (UTC unless set)";
  }
  return guess;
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
