// Lets a trial see the served tables as its contract wants them, without changing or locking them.
// All that it makes goes when the transaction is undone.
#pragma once

#include "server/backends/postgres/staging/schema.h"
#include "server/records/records.pb.h"

namespace wapgate::postgres {

// A table that lacks columns is read through a view that adds them. Defaults draw on copies of
// their sequences. Errors are for Locate.
absl::StatusOr<Layout> TrialLayout(Connection& db, const Staging& staging,
                                   const v1::Contract& contract);

// From now on the tables seem to have no served rows.
absl::Status HideServedRows(Connection& db, const Staging& staging, Layout& layout);

// From now on they seem to hold the audit's rows too. Returns the publication that would have added
// them.
absl::StatusOr<records::Publication> PretendServed(Connection& db, const Staging& staging,
                                                   const records::Audit& audit, Layout& layout);

// Creates the trial's staging schema, whose tables are not logged.
absl::Status CreateTrialStaging(Connection& db, const Staging& staging, const Layout& layout);

}  // namespace wapgate::postgres
