// What the log says of each change. Nothing here takes a value from the data.
#pragma once

#include "checks/sql.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::records {

// Each check as "table.name".
template <typename Checks>
checks::Names FullNames(const Checks& list) {
  checks::Names names;
  for (const auto& check : list) names.push_back(check.table() + "." + check.name());
  return names;
}

// `before` is the previous version, and empty for the first.
v1::Event ContractEvent(const v1::StoredContract& stored, const v1::StoredContract& before);

v1::Event OpenedEvent(const v1::Batch& batch);

// `served`: the signal pattern had served the rows before this audit.
v1::Event AuditEvent(const v1::Batch& batch, const v1::Audit& audit, bool served);

// The override, if there is one, and then the publication. None of those below has a time yet.
std::vector<v1::Event> PublicationEvents(const v1::Batch& batch, const v1::Audit& audit,
                                         const v1::Publication& publication);

v1::Event RollbackEvent(const v1::Batch& batch, int64_t generation, const std::string& actor);

enum class DiscardCause { kCall, kRetention, kUnknown };
v1::Event DiscardEvent(const v1::Batch& batch, DiscardCause cause, const std::string& actor);

}  // namespace wapgate::records
