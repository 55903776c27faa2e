// The comment that ends an updated contract. It says what the last import gave, by which the next
// one tells the owner's edits from changes in dbt.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/status.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::draft::dbt {

// A short digest of each column or check, by its name.
using Fingerprints = std::map<std::string, std::string>;

struct ImportedTable {
  Fingerprints columns;
  Fingerprints checks;
};
using ImportedTables = std::map<std::string, ImportedTable>;

std::string FingerprintOf(const google::protobuf::Message& item);
ImportedTable FingerprintsOf(const v1::Table& table);

// Takes the footer out of `yaml`, and with it the comments that name untranslated tests. Empty if
// there is none, and InvalidArgument if it is damaged.
absl::StatusOr<ImportedTables> TakeFooter(std::string& yaml);

std::string FooterOf(const ImportedTables& tables, const std::vector<std::string>& untranslated);

}  // namespace wapgate::draft::dbt
