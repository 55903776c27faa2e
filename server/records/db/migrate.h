// Brings the gate's schema up to this version.
#pragma once

#include "server/records/db/pool.h"

namespace wapgate::records {

// Runs the missing migrations, and installs the SQL functions that the script `routines` creates
// unless they are there as written. Either waits for other replicas' running transactions. From
// then on, the pool runs transactions only while the schema stays as this left it.
absl::Status Migrate(Pool& pool, const std::string& routines = "");

}  // namespace wapgate::records
