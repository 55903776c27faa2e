// Drafts a contract, as commented YAML, from a data file, a table or an Avro schema.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/cpp/delivery.h"
#include "common/status.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::draft {

struct ProfileOptions {
  std::string dataset;
  std::string file_name;  // what comments and errors call the files
  // For each batch, the number of its files. Empty if all of the files are one batch.
  std::vector<size_t> batches;
  v1::Format format;  // the keys that the user gave; they are echoed into the contract
  bool quarantine_bad_rows = false;
  std::function<void(const client::Part&)> on_progress;  // may be empty
};

// A contract that the files pass, from one pass in bounded memory. The sources' errors
// are returned as they are. A file that cannot be read as a table is an InvalidArgument that names
// it.
absl::StatusOr<std::string> ContractFromFiles(const ProfileOptions& options,
                                              std::vector<client::Part>& files);

struct TableOptions {
  std::string dataset;
  std::string lake;   // empty for a table in PostgreSQL
  v1::Format format;  // the keys that the user gave; they are echoed into the contract
  bool quarantine_bad_rows = false;
  bool reject_extra_columns = false;  // even the generated columns that an export has
};

// A contract that leaves the table as it is, and that never removes a served row.
std::string ContractFromTable(const TableOptions& options, const v1::TableFacts& facts);

struct Import {
  std::string yaml;
  std::vector<std::string> untranslated;  // rules of the schema that the contract does not enforce
};

// A contract that quarantines the records that break a record schema. Any other text is an
// InvalidArgument.
absl::StatusOr<Import> ContractFromAvro(const std::string& schema_json,
                                        const std::string& file_name);

}  // namespace wapgate::draft
