#include "client/cli/files/file_batches.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <utility>

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include "client/cli/files/arguments.h"
#include "client/cli/files/file_names.h"
#include "client/cli/files/name_dates.h"
#include "client/reports/wording/text.h"
#include "common/digest.h"

namespace wapgate::cli {
namespace {

using NamedFolders = std::span<const NamedFolder>;

// The last date among the values, or that of year=, month= and day=; at the hour of any hour=.
std::optional<absl::Time> DateOfFolders(NamedFolders folders) {
  std::map<std::string, std::string> values;
  std::optional<absl::Time> date;
  for (const NamedFolder& folder : folders) {
    values[absl::AsciiStrToLower(folder.column)] = folder.value.value_or("");
    if (const std::optional<absl::Time> own = DateIn(folder.value.value_or(""))) date = own;
  }
  if (!date)
    date = DateIn(fmt::format("{}-{:0>2}-{:0>2}", values["year"], values["month"], values["day"]));
  if (!date || !values.contains("hour")) return date;
  return DateIn(fmt::format("{}T{:0>2}00", absl::FormatTime("%F", *date, absl::UTCTimeZone()),
                            values["hour"]));
}

// The folders that set a file's batch apart: those down to the first that completes a date, or
// else the outermost. Folders that the user named are never joined.
NamedFolders FoldersOfBatch(const DataFile& file) {
  const NamedFolders all = file.folders;
  const size_t least = std::max<size_t>(file.folders_given, 1);
  for (size_t count = least; count <= all.size(); ++count) {
    if (DateOfFolders(all.first(count))) return all.first(count);
  }
  return all.first(least);
}

FileBatch BatchOfFolders(const DataFile& file) {
  const NamedFolders folders = FoldersOfBatch(file);
  std::filesystem::path path = file.path;
  for (size_t up = folders.size(); up <= file.folders.size(); ++up) path = path.parent_path();
  FileBatch entry{.path = path, .as_of = DateOfFolders(folders)};
  for (const NamedFolder& folder : folders) {
    const std::string comma = entry.name.empty() ? "" : ",";
    const std::string name = folder.path.filename();
    entry.name += comma + reports::Printable(name);
    // Readers and the server's log see an id, and must see no column's value.
    const bool shown = !folder.value || NamesOnlyTime(folder.column, *folder.value);
    entry.batch_id +=
        comma +
        reports::Printable(shown ? name : folder.column + "=" + Digest::Of(name).substr(0, 16));
  }
  return entry;
}

FileBatch BatchOfName(std::string path, NamedFolders folders) {
  while (path.size() > 1 && path.ends_with('/')) path.pop_back();
  FileBatch entry{.path = path, .batch_id = BatchIdOf(path), .name = BatchIdOf(path)};
  entry.as_of = DateIn(entry.batch_id);
  if (!entry.as_of) entry.as_of = DateOfFolders(folders);
  return entry;
}

absl::Status AddFileBatches(const FileArgument& named, std::vector<FileBatch>& entries) {
  if (named.path == "-")
    return absl::InvalidArgumentError("--each needs files, whose names are the batches' ids");
  ASSIGN_OR_RETURN(const std::vector<DataFile> files, ListDataFiles(named.path));
  const bool whole = IsOneDelivery(named.path, files);
  const size_t first = entries.size();
  for (const DataFile& file : files) {
    const bool own = file.path == named.path;
    FileBatch entry = whole && file.folders_given == 0 ? BatchOfName(named.path, {})
                      : own || file.folders.empty()    ? BatchOfName(file.path, file.folders)
                                                       : BatchOfFolders(file);
    if (entries.size() == first || entries.back().path != entry.path) {
      entry.table = named.table;
      entry.sort_name = SortName(entry.name);
      entries.push_back(std::move(entry));
    }
    FileBatch& joined = entries.back();
    joined.files.push_back(file);
    // Without that file, the batch might be only part of what was delivered.
    if (!file.left_out.empty()) {
      joined.left_out = joined.path == file.path
                            ? file.left_out
                            : fmt::format("{}: {}", LabelOf(file.path), file.left_out);
    }
  }
  return absl::OkStatus();
}

// The order that names such as 31-12-2025 show, or else the contract's. None if they differ.
v1::DateOrder OrderOfDates(const std::vector<FileBatch>& entries, const v1::Contract* contract) {
  std::set<v1::DateOrder> orders;
  for (const FileBatch& entry : entries) {
    const DateReadings date = OtherDateIn(entry.name);
    if (entry.left_out.empty() && date.day_first.has_value() != date.month_first.has_value())
      orders.insert(date.day_first ? v1::DATE_ORDER_DMY : v1::DATE_ORDER_MDY);
  }
  if (orders.empty() && contract != nullptr) {
    for (const v1::Table& table : contract->tables()) orders.insert(table.format().date_order());
    orders.erase(v1::DATE_ORDER_UNSPECIFIED);
  }
  return orders.size() == 1 ? *orders.begin() : v1::DATE_ORDER_UNSPECIFIED;
}

absl::Status ReadOtherDates(std::vector<FileBatch>& entries, const v1::Contract* contract) {
  const v1::DateOrder order = OrderOfDates(entries, contract);
  for (FileBatch& entry : entries) {
    const auto [day_first, month_first] = OtherDateIn(entry.name);
    if (!day_first || !month_first || day_first == month_first) {
      if (day_first || month_first) entry.as_of = day_first ? day_first : month_first;
    } else if (order == v1::DATE_ORDER_DMY || order == v1::DATE_ORDER_MDY) {
      entry.as_of = order == v1::DATE_ORDER_DMY ? day_first : month_first;
    } else if (contract != nullptr && entry.left_out.empty()) {
      return absl::InvalidArgumentError(fmt::format(
          "the date in the name of {} may have its day or its month first. Put the year first in "
          "the names, as in 2026-03-10, or if they are all alike set format.date_order to dmy or "
          "mdy.",
          LabelOf(entry.path)));
    }
  }
  return absl::OkStatus();
}

// Where the last batch wins, Jan must not follow Feb just because of its spelling.
absl::Status RequireSureOrder(const std::vector<FileBatch>& entries, const v1::Contract& contract) {
  if (std::ranges::none_of(contract.tables(), [](const v1::Table& table) {
        return table.mode() == v1::MODE_REPLACE || table.mode() == v1::MODE_UPSERT;
      }))
    return absl::OkStatus();
  std::map<std::string, std::pair<std::string, std::string>> firsts;  // by series: date and path
  for (const FileBatch& entry : entries) {
    if (entry.as_of || !entry.left_out.empty()) continue;
    const std::optional<VagueDate> vague = VagueDateIn(entry.sort_name);
    if (!vague) continue;
    const auto& [date, path] =
        firsts.try_emplace(vague->series, vague->date, entry.path).first->second;
    if (date == vague->date) continue;
    return absl::InvalidArgumentError(
        fmt::format("the names of {} and {} do not show which is older. Put the whole year first "
                    "in them, as in 2026-03-10, or run them one at a time, oldest first.",
                    LabelOf(path), LabelOf(entry.path)));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::vector<FileBatch>> ListFileBatches(const std::vector<std::string>& arguments,
                                                       const v1::Contract* contract) {
  std::vector<FileBatch> entries;
  for (const std::string& argument : arguments)
    RETURN_IF_ERROR(AddFileBatches(ParseFileArgument(argument), entries));
  RETURN_IF_ERROR(ReadOtherDates(entries, contract));
  if (contract != nullptr) RETURN_IF_ERROR(RequireSureOrder(entries, *contract));
  std::ranges::stable_sort(entries, NameOrder(), &FileBatch::sort_name);
  std::ranges::stable_sort(entries, {}, [](const FileBatch& entry) {
    return entry.as_of.value_or(absl::InfiniteFuture());
  });
  std::map<std::string, std::string> paths;  // by batch id
  for (const FileBatch& entry : entries) {
    if (!entry.left_out.empty()) continue;
    if (const auto [other, added] = paths.emplace(entry.batch_id, entry.path); !added) {
      return absl::InvalidArgumentError(
          fmt::format("{} and {} would both be batch {}. {}", LabelOf(other->second),
                      LabelOf(entry.path), entry.batch_id,
                      entry.files[0].path == entry.path && !entry.files[0].folders.empty()
                          ? "Name their folders instead."
                          : "Rename one."));
    }
  }
  return entries;
}

absl::StatusOr<std::vector<client::Part>> OpenFileBatch(const FileBatch& entry,
                                                        v1::DataFormat format) {
  std::vector<client::Part> parts;
  for (const DataFile& file : entry.files) {
    ASSIGN_OR_RETURN(parts.emplace_back(), OpenDataFile(file, format));
    parts.back().table = entry.table;
  }
  return parts;
}

}  // namespace wapgate::cli
