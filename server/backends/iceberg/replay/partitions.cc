#include "server/backends/iceberg/replay/partitions.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

namespace wapgate::iceberg {
namespace {

// Whether rows that agree in `terms` have the same value in the partition field.
bool FollowsFrom(const Table& table, const PartitionField& field, const Names& terms) {
  const auto source = std::ranges::find(table.schema(), field.source, &Field::id);
  // Writers differ in how they store these, and equal floats can have different bits.
  if (source == table.schema().end() || checks::Contains({"float", "double", "uuid"}, source->type))
    return false;
  if (checks::Contains(terms, source->name)) return true;
  bool fine_enough = false;
  for (const char* unit : {"year", "month", "day", "hour"}) {
    fine_enough |= field.transform == unit;
    if (fine_enough && checks::Contains(terms, fmt::format("{}({})", unit, source->name)))
      return true;
  }
  return false;
}

std::optional<Names> ValuesOf(const ContentFile& file, const std::vector<int>& fields) {
  Names values;
  for (const int id : fields) {
    if (!file.partition.contains(id)) return std::nullopt;
    values.push_back(file.partition.at(id));
  }
  return values;
}

// The files of each set have one spec.
bool SpecsDifferIn(const Table& table, const Names& terms, const FileSet& some,
                   const FileSet& others) {
  if (!table.specs.contains(some[0]->spec) || !table.specs.contains(others[0]->spec)) return false;
  std::vector<int> ours;
  std::vector<int> theirs;
  for (const PartitionField& field : table.specs.at(some[0]->spec)) {
    for (const PartitionField& other : table.specs.at(others[0]->spec)) {
      if (field.source != other.source || field.transform != other.transform ||
          !FollowsFrom(table, field, terms))
        continue;
      ours.push_back(field.id);
      theirs.push_back(other.id);
    }
  }
  std::set<std::optional<Names>> taken;
  for (const ContentFile* file : some) taken.insert(ValuesOf(*file, ours));
  return !taken.contains(std::nullopt) && std::ranges::all_of(others, [&](const ContentFile* file) {
    const std::optional<Names> values = ValuesOf(*file, theirs);
    return values && !taken.contains(values);
  });
}

std::map<int, FileSet> BySpec(const FileSet& files) {
  std::map<int, FileSet> groups;
  for (const ContentFile* file : files) groups[file->spec].push_back(file);
  return groups;
}

}  // namespace

bool DifferIn(const Table& table, const Names& terms, const FileSet& some, const FileSet& others) {
  const std::map<int, FileSet> other_groups = BySpec(others);
  for (const auto& [spec, group] : BySpec(some)) {
    for (const auto& [other_spec, other_group] : other_groups) {
      if (!SpecsDifferIn(table, terms, group, other_group)) return false;
    }
  }
  return true;
}

bool LieApart(const Table& table, const FileSet& some, const FileSet& others) {
  Names columns;
  for (const Field& field : table.schema()) columns.push_back(field.name);
  return DifferIn(table, columns, some, others);
}

}  // namespace wapgate::iceberg
