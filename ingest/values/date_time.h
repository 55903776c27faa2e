// Dates and times: what text says, and whether a column holds exactly that.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <absl/time/time.h>

#include "checks/column.h"
#include "common/status.h"
#include "ingest/values/buffer.h"
#include "ingest/values/copy_form.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::ingest {

struct Moment {
  int infinity = 0;  // 1 for infinity and -1 for -infinity, with no other field set
  bool has_date = false;
  bool has_time = false;
  int year = 2000;  // 0 is 1 BC
  int month = 1;
  int day = 1;
  int64_t micros = 0;         // since midnight
  int fraction_digits = 0;    // up to the last that is not 0; may be more than `micros` holds
  std::optional<int> offset;  // seconds east of UTC
};

// Reads a date, a time of day or both. The result never depends on today's date.
absl::Status ParseMoment(std::string_view text, v1::DateOrder order, Moment* moment);

// Checks that a column of a date or time `kind` holds `moment` unchanged. Where the kind needs an
// offset that is not there, takes it from `zone`.
absl::Status FitMoment(checks::TypeKind kind, int32_t typmod, const absl::TimeZone& zone,
                       Moment* moment);

// For a moment that FitMoment has accepted. There is no binary form of kTimeTz.
void WriteMoment(const Moment& moment, checks::TypeKind kind, CopyForm form, Buffer* out);

// The days since 2000-01-01, PostgreSQL's epoch.
int64_t DayNumber(const Moment& moment);

}  // namespace wapgate::ingest
