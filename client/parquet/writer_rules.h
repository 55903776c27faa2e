// What a stored value means, where that depends on the program that wrote the file.
#pragma once

#include <vector>

#include <parquet/metadata.h>

namespace wapgate::parquet_file {

// For one leaf of the schema.
struct LeafRules {
  bool in_utc = false;  // An instant, though its type names no zone.
  // Its writer kept local times in UTC too, so the column may as well be one of local times.
  bool may_be_local = false;
  bool julian = false;        // Early values count days in the Julian calendar, unlike Arrow.
  bool has_infinity = false;  // The largest number, and its negative, stand for infinity.
  bool is_text = false;       // Bytes that their writer does not mark as the text that they are.
};

// In the order of the file's columns.
std::vector<LeafRules> RulesOfLeaves(const parquet::FileMetaData& footer);

}  // namespace wapgate::parquet_file
