#include "server/backends/postgres/served/frozen_copy.h"

#include "server/records/db/settings.h"

namespace wapgate::postgres {
namespace {

constexpr size_t kHeldBytes = 8 << 20;
constexpr size_t kSentBytes = 64 << 10;

// Sorts lines of COPY's text by their table. One table's COPY is open, and the others' lines wait.
class Sorter {
 public:
  Sorter(Connection& db, Names statements)
      : db_(db),
        statements_(std::move(statements)),
        held_(statements_.size()),
        copied_(held_.size()) {}
  ~Sorter() {
    if (open_) db_.AbortCopy();
  }
  Sorter(const Sorter&) = delete;
  Sorter& operator=(const Sorter&) = delete;

  absl::Status Add(size_t table, std::string_view line) {
    held_[table].append(line);
    bytes_ += line.size();
    if (bytes_ > kHeldBytes) return SendAll();
    const bool streams = open_.value_or(table) == table && held_[table].size() > kSentBytes;
    return streams ? Send(table) : absl::OkStatus();
  }

  // The rows that each table took.
  absl::StatusOr<std::vector<int64_t>> Finish() {
    RETURN_IF_ERROR(SendAll());
    return copied_;
  }

 private:
  absl::Status SendAll() {
    for (size_t table = 0; table < held_.size(); ++table) {
      if (!held_[table].empty()) RETURN_IF_ERROR(Send(table));
    }
    return End();
  }

  absl::Status Send(size_t table) {
    if (open_ != table) {
      RETURN_IF_ERROR(End());
      RETURN_IF_ERROR(db_.BeginCopy(statements_[table]));
      open_ = table;
    }
    const std::string lines = std::exchange(held_[table], {});
    bytes_ -= lines.size();
    return db_.PutCopy(lines);
  }

  absl::Status End() {
    const std::optional<size_t> table = std::exchange(open_, std::nullopt);
    if (!table) return absl::OkStatus();
    ASSIGN_OR_RETURN(const int64_t rows, db_.EndCopy());
    copied_[*table] += rows;
    return absl::OkStatus();
  }

  Connection& db_;
  const Names statements_;
  Names held_;
  std::vector<int64_t> copied_;
  size_t bytes_ = 0;
  std::optional<size_t> open_;
};

// Each line of `query` starts with the position of its table.
absl::Status Relay(Connection& reader, const std::string& query, Sorter& sorter) {
  RETURN_IF_ERROR(reader.BeginCopy(fmt::format("COPY ({}) TO STDOUT", query)));
  for (std::string line;;) {
    ASSIGN_OR_RETURN(const bool more, reader.GetCopy(line));
    if (!more) return absl::OkStatus();
    const size_t tab = line.find('\t');
    RETURN_IF_ERROR(
        sorter.Add(std::stoul(line.substr(0, tab)), std::string_view(line).substr(tab + 1)));
  }
}

}  // namespace

std::string WhichCondition(const Names& conditions) {
  std::string arms;
  for (size_t i = 0; i < conditions.size(); ++i)
    arms += fmt::format(" WHEN {} THEN {}", conditions[i], i);
  return arms.empty() ? "NULL::integer" : "CASE" + arms + " END";
}

absl::Status CopyFrozen(const BoundBatch& work, const std::string& source, const Columns& columns,
                        const std::vector<Portion>& portions) {
  const Staging staging = work.staging();
  const std::string names = checks::NameList(checks::WritableNames(columns));
  Names statements;
  Names conditions;
  for (const Portion& portion : portions) {
    RETURN_IF_ERROR(staging.CreateTable(work.db, portion.name, columns));
    statements.push_back(
        fmt::format("COPY {} ({}) FROM STDIN (FREEZE)", staging.Sql(portion.name), names));
    conditions.push_back(portion.condition);
  }
  ASSIGN_OR_RETURN(const Rows path, work.db.Query("SHOW search_path"));  // for the conditions
  Sorter sorter(work.db, statements);
  RETURN_IF_ERROR(work.pool.TransactSnapshot(
      [&] { return work.db.cancelled(); },
      [&](Connection& reader) {
        RETURN_IF_ERROR(reader.Script(records::kPinLocalSettings));
        RETURN_IF_ERROR(
            reader.Run("SELECT set_config('search_path', $1, true)", {path[0].Text(0)}));
        return Relay(
            reader, fmt::format("SELECT {}, {} FROM {}", WhichCondition(conditions), names, source),
            sorter);
      }));
  ASSIGN_OR_RETURN(const std::vector<int64_t> copied, sorter.Finish());
  for (size_t i = 0; i < portions.size(); ++i) {
    if (copied[i] == portions[i].rows) continue;
    return Error(v1::ERROR_REASON_INTERNAL, "{} rows were to be copied to {}, but it took {}",
                 portions[i].rows, portions[i].name, copied[i]);
  }
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
