// The forms that narrow a list or a chart, and the days that they name.
#pragma once

#include <optional>
#include <string>

#include <absl/time/civil_time.h>

#include "client/console/layout.h"
#include "client/console/links.h"
#include "common/status.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::console {

// Whole days in UTC, both ends included.
struct Days {
  absl::CivilDay first;
  absl::CivilDay last;

  v1::TimeSpan ToSpan() const;
  // `others`, followed by `from` and `to`.
  Parameters After(Parameters others) const;
};

absl::CivilDay DayOf(const google::protobuf::Timestamp& time);
std::string DayText(absl::CivilDay day);  // "2026-03-10"

// What a link's `from` and `to` say. Either alone is that one day.
absl::StatusOr<std::optional<Days>> DaysOf(const Request& request);

// The fields hold what the visitor had entered.
Markup TextField(const Request& request, const char* name, const char* label);
Markup DayFields(const std::string& from, const std::string& to);

// Leads to `path`, with the fields and the parameters in `kept`.
Markup SearchForm(const char* path, const Parameters& kept, const Markup& fields,
                  const char* button);

}  // namespace wapgate::console
