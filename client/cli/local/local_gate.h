// A throw-away gate, on which contracts are tried together.
#pragma once

#include <memory>

#include "client/cli/files/contract_files.h"
#include "client/cli/invocation.h"
#include "client/cli/local/judgeable.h"

namespace wapgate::cli {

// The contracts are for PostgreSQL. An error about one is for ContractFile::Blame.
class LocalGate {
 public:
  // Connects `call` to it. `setup` names a file of SQL, or is empty.
  static absl::StatusOr<std::unique_ptr<LocalGate>> Start(Invocation& call,
                                                          const std::string& setup);
  LocalGate(const LocalGate&) = delete;
  LocalGate& operator=(const LocalGate&) = delete;
  ~LocalGate() { call_.Disconnect(); }  // Or else the server would wait for it.

  // Completes the contracts and makes their tables, as far as each allows. Call it once.
  absl::Status Prepare(const std::vector<ContractFile*>& files);

  // Why the contract cannot be tried at all, for want of its own table. Empty if it can.
  std::string UnknownTarget(const v1::Contract& contract) const;

  // Finds what `apply` would refuse. Returns what could not be validated.
  absl::StatusOr<Unjudged> Validate(const ContractFile& file);

  // All that judging the contract's rows may read.
  TablesRead ReadBy(const v1::Contract& contract) const;

  // The part that can judge this delivery, or any if it has no parts. Drops the foreign keys whose
  // parents are empty.
  absl::StatusOr<Judgeable> ReadyForRows(const ContractFile& file,
                                         const client::Delivery& delivery);

  // Publishes rows for other contracts to read, less those that it quarantines. If the table itself
  // refuses them, it stays empty.
  absl::Status Serve(v1::Contract contract, client::Delivery& delivery);

 private:
  LocalGate(Invocation& call, bool has_setup) : call_(call), has_setup_(has_setup) {}

  enum class Keep { kNothing, kAll };
  absl::Status Apply(const v1::Contract& contract, Keep keep);
  std::string Missing(const TablesRead& read) const;
  std::string MissingOrEmpty(const TablesRead& read, const v1::Contract& contract) const;

  Invocation& call_;
  const bool has_setup_;  // Then a table that nobody makes is a fault.
  std::unique_ptr<LocalServer> server_;
  std::set<checks::TableName> targets_;  // of all the contracts
  LocalTables tables_;
};

}  // namespace wapgate::cli
