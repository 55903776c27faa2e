// An Iceberg table's metadata, as far as the gate needs it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/str_split.h>

#include "checks/sql.h"

namespace wapgate::iceberg {

using checks::Names;
using checks::TableName;  // whose `schema` is the namespace

// The levels of a namespace: "a.b" is b within a.
inline Names LevelsOf(const std::string& name) { return absl::StrSplit(name, '.'); }

inline constexpr char kMain[] = "main";

struct Field {
  int id = 0;
  std::string name;
  std::string type;  // in Iceberg's words, as ParseType gives it
  // A struct's fields, a list's element, or a map's key and value.
  std::vector<Field> parts;
  bool required = false;

  bool operator==(const Field&) const = default;
};
using Schema = std::vector<Field>;

struct PartitionField {
  int id = 0;
  int source = 0;         // the id of a Field
  std::string transform;  // such as "identity", "day" or "bucket[16]"
};
using PartitionSpec = std::vector<PartitionField>;

struct Snapshot {
  int64_t parent = 0;  // 0 for none
  std::optional<int> schema_id;
  int64_t timestamp_ms = 0;
  std::string manifest_list;
  std::map<std::string, std::string> summary;

  // Empty if the summary lacks the key.
  std::string Says(const std::string& key) const {
    return summary.contains(key) ? summary.at(key) : "";
  }
};

struct Ref {
  int64_t snapshot = 0;
  bool is_branch = false;
  std::map<std::string, int64_t> retention;  // A commit that does not repeat these erases them.
};

struct Table {
  TableName name;
  std::string uuid;
  std::string location;
  int64_t updated_ms = 0;  // when it was last committed to
  int format_version = 0;
  int64_t last_sequence_number = 0;
  int schema_id = 0;
  std::map<int, Schema> schemas;
  int spec_id = 0;  // of new files
  std::map<int, PartitionSpec> specs;
  std::map<int64_t, Snapshot> snapshots;
  std::map<std::string, Ref> refs;
  std::map<std::string, std::string> properties;

  const Schema& schema() const { return schemas.at(schema_id); }
  // The snapshot of a branch or tag; 0 if there is none such.
  int64_t At(const std::string& ref) const {
    return refs.contains(ref) ? refs.at(ref).snapshot : 0;
  }
  std::string Property(const std::string& key) const {
    return properties.contains(key) ? properties.at(key) : "";
  }
};

}  // namespace wapgate::iceberg
