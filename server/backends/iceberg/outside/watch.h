// Compares `main` with where the gate left it, and logs what others have done to it.
//
// It takes no lock while it looks. It reads a table's record, then the table, and then makes sure
// that no intent is open. It writes only if the record is still the same, and settling an intent
// changes that. So no move by the gate is taken for another's, and one replica logs each change.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// Before the contract claims its tables: what happened to one while it had no dataset is no news.
absl::Status ForgetUnclaimedTables(LakeCall& call, const v1::Contract& contract);
// For the tables that are not watched yet, from where `main` is now.
absl::Status StartWatching(LakeCall& call, const v1::Contract& contract);

// In the transaction that forgets the plan's intent.
absl::Status NoteSettled(LakeCall& call, const Plan& plan, const backends::Settlement& settlement);

absl::Status LogOutsideWrites(LakeCall& call, const v1::Contract& contract,
                              backends::OutsideWrites::Look look);

}  // namespace wapgate::iceberg
