// The few printable words that a list puts beside a batch or a row.
#pragma once

#include <string>

#include "wapgate/v1/gate.pb.h"

namespace wapgate::reports {

// What stands out about a batch: above all, the checks that it failed.
std::string NoteOn(const v1::Batch& batch);

// What is wrong with a row, and whether it was set aside.
std::string ReasonFor(const v1::FailedRow& row);

}  // namespace wapgate::reports
