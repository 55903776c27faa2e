// Walls between teams: the proof that a contract writes and reads only inside a v1::Wall.
#pragma once

#include <map>

#include "server/backends/abilities.h"

namespace wapgate::backends {

enum class Access { kRead, kWrite };

bool IsInside(const v1::Wall& wall, const std::string& schema, Access access);
bool IsInside(const v1::Wall& wall, const checks::TableName& table, Access access);

// NOT_PERMITTED: "<what>, and the wall lets it <where>". `what` says nothing of the outside but
// what the caller has written. checks::At gives it a place in the contract.
absl::Status Breach(const v1::Wall& wall, const std::string& what);
// The same refusal, whether or not the table exists.
absl::Status RequireInside(const v1::Wall& wall, const checks::TableName& table, Access access);

// The definitions that a proof rests on, each with a version that any change alters.
using Definitions = std::map<std::string, std::string>;
// The version of one that this transaction has changed.
inline constexpr std::string_view kOwnChange = "own";
// The name of one that another transaction has changed between two proofs; empty if there is none.
std::string FirstRedefined(const Definitions& before, const Definitions& after);

struct ProofOrder {
  const v1::Contract& contract;
  const v1::Wall& wall;
  // Before contracts are applied, the tables that they read may not be there yet. A second proof
  // follows ApplyContract. A contract's own targets may always be missing.
  bool tables_may_be_missing = false;
  // Its staged tables may be used too.
  const BatchRecord* batch = nullptr;
  // Rows are only taken in: no check runs, and no served table is read.
  bool only_staging = false;
};

// For a Backend that can keep a contract inside a wall. Without it, a confined caller is refused.
// The life cycle asks for a proof before it lets the back end apply, try, bind, diff, list or undo
// anything of a confined contract. It has already seen to the targets' own names.
struct Walls {
  static constexpr std::string_view kWhat = "tokens that are confined to schemas or tables";
  virtual ~Walls() = default;

  // Runs none of the contract's SQL, and refuses what it cannot prove. Unless the result is empty,
  // the life cycle asks again as the transaction ends, and fails it if the two differ.
  virtual absl::StatusOr<Definitions> Prove(const Session& session,
                                            const ProofOrder& order) const = 0;

  // The same for DescribeTable.
  virtual absl::StatusOr<Definitions> ProveDescription(const Session& session,
                                                       const v1::DescribeTableRequest& request,
                                                       const v1::Wall& wall) const = 0;

  // The parents, tables and views that the contract's checks and transforms themselves name.
  virtual absl::StatusOr<std::vector<checks::TableName>> TablesNamed(
      const Session& session, const v1::Contract& contract) const = 0;
};

}  // namespace wapgate::backends
