#include "client/draft/profile.h"

#include <algorithm>
#include <cmath>

#include "client/draft/header_guess.h"
#include "client/draft/yaml.h"
#include "common/error.h"
#include "ingest/json/json_records.h"
#include "ingest/rows/column_matcher.h"
#include "ingest/text.h"

namespace wapgate::draft {
namespace {

using ingest::Field;
using ingest::Show;
using ingest::Unfit;

constexpr int kMaxKeyCandidates = 8;
constexpr size_t kSampleBytes = 1 << 20;
constexpr size_t kMaxHeaders = 16'384;  // A spreadsheet may pad its rows to as many.

// Reads a value of binary COPY data.
template <typename Integer>
Integer TakeInteger(std::string_view* data) {
  uint32_t value = 0;
  for (const unsigned char byte : data->substr(0, sizeof(Integer))) value = value << 8 | byte;
  data->remove_prefix(sizeof(Integer));
  return static_cast<Integer>(value);
}

// The gate's reader names the contract's keys, and there is no contract yet.
std::string WithFlags(const std::string& message) {
  constexpr std::pair<std::string_view, const char*> kFlags[] = {
      {"format.footer_lines: ", "--footer-lines "},
      {"format.header_line: ", "--header-line "},
      {"format.quote: ", "--quote "},
      {"format.trim: true", "--trim"},
      {"format.trim: false", "--no-trim"},
      {"format.extra_columns", "--extra-columns ignore"},
      {"bad_rows: ", "--bad-rows "},
      {"format.encoding", "--encoding"}};
  std::string flags;
  for (const auto& [key, flag] : kFlags) {
    for (size_t at = 0; (at = message.find(key, at)) != std::string::npos;) {
      std::string_view rest = std::string_view(message).substr(at += key.size());
      const auto in_value = [](char c) { return ingest::IsLetter(c) || ingest::IsDigit(c); };
      flags += fmt::format("{}{}{}", flags.empty() ? "" : " or ", flag,
                           ingest::ConsumeWhile(&rest, in_value));
    }
  }
  return flags.empty() ? message : fmt::format("{} (for init: {})", message, flags);
}

class Profiler {
 public:
  Profiler(const ProfileOptions& options, Profile* profile)
      : options_(options), profile_(*profile) {}

  absl::Status Read(client::Part& file) {
    file_ = &file;
    piece_.Clear();
    RETURN_IF_ERROR(file.data->Next(piece_));  // That may decide the format.
    format_ = file.data->format();
    seen_.clear();
    const size_t known = profile_.columns.size();
    const int64_t rows_before = profile_.rows;
    const absl::Status read = format_ == v1::DATA_FORMAT_ROWS         ? ReadTyped()
                              : format_ == v1::DATA_FORMAT_JSON_LINES ? ReadJson()
                                                                      : ReadDelimited();
    if (absl::IsInvalidArgument(read))
      return Unfit("{}: {}", file.label, WithFlags(MessageOf(read)));
    RETURN_IF_ERROR(AddFolderValues(profile_.rows - rows_before));
    for (size_t i = 0; i < profile_.columns.size(); ++i) {
      const ColumnProfile& column = profile_.columns[i];
      const bool sparse =
          format_ == v1::DATA_FORMAT_JSON_LINES && column.CountValues() < profile_.rows;
      if (sparse || !seen_.contains(i) || (i >= known && known > 0))
        profile_.optional.insert(column.header());
    }
    return read;
  }

 private:
  // The next bytes, or none at the end.
  absl::StatusOr<std::string> NextText() {
    if (piece_.data().empty() && !piece_.last()) RETURN_IF_ERROR(Advance());
    return std::exchange(*piece_.mutable_data(), "");
  }

  absl::Status Advance() {
    if (options_.on_progress) options_.on_progress(*file_);
    return file_->data->Next(piece_);
  }

  absl::StatusOr<ingest::TextStream> OpenStream() const {
    ASSIGN_OR_RETURN(ingest::Decoder decoder, ingest::Decoder::Open(options_.format.encoding()));
    return ingest::TextStream(std::move(decoder));
  }

  // Once the header is guessed, the gate's own reader takes over with every column as text, so
  // that what passes here passes there.
  absl::Status ReadDelimited() {
    ASSIGN_OR_RETURN(ingest::TextStream stream, OpenStream());
    std::string start;
    while (!stream.ended() && stream.rest().size() < kSampleBytes) {
      ASSIGN_OR_RETURN(const std::string piece, NextText());
      RETURN_IF_ERROR(stream.Append(piece, ingest::EndOfFileIf(piece.empty())));
      start += piece;
    }
    ASSIGN_OR_RETURN(
        const GuessedHeader header,
        GuessHeader(stream.rest(), ingest::EndOfFileIf(stream.ended()), profile_.format, format_));
    profile_.header_line = header.line;
    profile_.has_semicolons |= header.delimiter == ";";
    if (header.line == 0) profile_.format.set_delimiter(header.delimiter);
    ASSIGN_OR_RETURN(std::vector<size_t> columns, AdoptHeader(header.names));
    std::erase(columns, kNoColumn);

    ingest::PartSpec spec{.format = profile_.format,
                          .data_format = format_,
                          .quarantine_bad_rows = options_.quarantine_bad_rows};
    for (const size_t column : columns)
      spec.columns.push_back(
          {profile_.columns[column].header(), {.sql = "text", .kind = checks::TypeKind::kText}});
    ingest::Sink sink;
    sink.write_rows = [&](const ingest::CopyShape&, std::string_view rows) {
      AddRows(columns, rows);
      return absl::OkStatus();
    };
    sink.set_aside = [](const ingest::BadRow&) { return absl::OkStatus(); };
    ASSIGN_OR_RETURN(const auto reader, ingest::OpenPart(std::move(spec), std::move(sink)));
    for (std::string piece = start; !piece.empty();) {
      RETURN_IF_ERROR(reader->Feed(piece));
      ASSIGN_OR_RETURN(piece, NextText());
    }
    ASSIGN_OR_RETURN(const v1::Part part, reader->Finish());
    return Conclude(part);
  }

  absl::Status Conclude(const v1::Part& part) {
    profile_.rows += part.rows() - part.bad_rows();
    profile_.bad_rows += part.bad_rows();
    if (2 * part.bad_rows() <= part.rows()) return absl::OkStatus();
    return Unfit(
        "{} of {} rows do not fit the header on line {}, which is too many to set aside; if the "
        "header is another line give --header-line, and if the cells are divided otherwise give "
        "--delimiter",
        part.bad_rows(), part.rows(), profile_.header_line);
  }

  absl::Status ReadJson() {
    ASSIGN_OR_RETURN(ingest::TextStream stream, OpenStream());
    ingest::JsonRecords records(&stream);
    for (;;) {
      std::string_view record;
      ASSIGN_OR_RETURN(const bool has_record, records.Next(&record));
      if (has_record) {
        const absl::Status added = AddRecord(record);
        if (!added.ok()) return Unfit("line {}: {}", stream.line(), MessageOf(added));
      } else if (stream.ended()) {
        return absl::OkStatus();
      } else {
        ASSIGN_OR_RETURN(const std::string piece, NextText());
        RETURN_IF_ERROR(stream.Append(piece, ingest::EndOfFileIf(piece.empty())));
      }
    }
  }

  absl::Status ReadTyped() {
    const auto& names = piece_.rows().columns();
    ASSIGN_OR_RETURN(const std::vector<size_t> columns, AdoptHeader({names.begin(), names.end()}));
    const std::vector<std::string> types = file_->data->types();
    for (size_t i = 0; i < std::min(columns.size(), types.size()); ++i) {
      if (columns[i] != kNoColumn && !types[i].empty())
        profile_.columns[columns[i]].Declare(types[i]);
    }
    for (;;) {
      for (const v1::Row& row : piece_.rows().rows()) {
        ++profile_.rows;
        for (int i = 0; i < std::min<int>(row.values_size(), std::ssize(columns)); ++i) {
          if (columns[i] != kNoColumn) AddTyped(row.values(i), profile_.columns[columns[i]]);
        }
      }
      if (piece_.last()) return absl::OkStatus();
      RETURN_IF_ERROR(Advance());
    }
  }

  absl::Status AddFolderValues(int64_t rows) {
    for (const v1::FolderValue& value : file_->folder_values) {
      const auto is_its = [&](size_t own) {
        return ingest::FoldCase(profile_.columns[own].header()) == ingest::FoldCase(value.column());
      };
      if (std::ranges::any_of(seen_, is_its)) continue;
      ASSIGN_OR_RETURN(const size_t index, ColumnFor(value.column()));
      seen_.insert(index);
      for (int64_t row = 0; row < rows && value.has_text(); ++row)
        profile_.columns[index].Add({Field::Kind::kSpelt, value.text()});
    }
    return absl::OkStatus();
  }

  static void AddTyped(const v1::Value& value, ColumnProfile& column) {
    if (value.has_text_value()) {
      column.Add({Field::Kind::kSpelt, value.text_value()});
    } else if (value.has_decimal_value()) {
      column.Add({Field::Kind::kNumber, value.decimal_value()});
    } else if (value.has_bytes_value() && ingest::IsClean(value.bytes_value())) {
      column.Add({Field::Kind::kSpelt, value.bytes_value()});  // It may be declared as text.
    } else if (value.kind_case() != v1::Value::KIND_NOT_SET) {
      if (value.has_bytes_value()) column.Declare("bytea");
      if (value.has_double_value() && std::fmod(value.double_value(), 1) != 0)
        column.NoteFraction();
      column.Add({Field::Kind::kPlain, "?"});  // Of floats and bytes, only the count matters.
    }
  }

  // The column for each name, or kNoColumn for those that the gate's exports add.
  absl::StatusOr<std::vector<size_t>> AdoptHeader(const std::vector<std::string>& names) {
    std::vector<size_t> columns;
    for (const std::string& name : names) {
      if (name.starts_with(ingest::kIgnoredPrefix)) {
        columns.push_back(kNoColumn);
        continue;
      }
      const std::string header =
          ingest::Trim(name).empty() ? ingest::PlaceName(columns.size()) : name;
      if (header != name) profile_.unnamed.insert(header);
      ASSIGN_OR_RETURN(columns.emplace_back(), ColumnFor(header));
      if (!seen_.insert(columns.back()).second)
        return Unfit("the header has the duplicate column {}; rename one", Show(name));
    }
    return columns;
  }

  absl::StatusOr<size_t> ColumnFor(std::string_view header) {
    if (const auto known = indexes_.find(header); known != indexes_.end()) return known->second;
    if (indexes_.size() == kMaxHeaders)
      return Unfit("the file has far more than {} columns, the most that a table can have",
                   kMaxColumns);
    const bool may_be_key =
        (indexes_.empty() || IsKeyName(header)) && key_candidates_++ < kMaxKeyCandidates;
    indexes_.emplace(header, profile_.columns.size());
    last_rows_.push_back(0);
    profile_.columns.emplace_back(std::string(header),
                                  TypeGuess(profile_.readings, format_, profile_.spelling.marks),
                                  profile_.spelling);
    if (!may_be_key) profile_.columns.back().RuleOutAsKey();
    return profile_.columns.size() - 1;
  }

  void AddRows(const std::vector<size_t>& columns, std::string_view rows) {
    const auto& nulls = options_.format.null_values();
    while (!rows.empty()) {
      TakeInteger<int16_t>(&rows);
      for (const size_t index : columns) {
        ColumnProfile& column = profile_.columns[index];
        const auto size = TakeInteger<int32_t>(&rows);
        if (size < 0) continue;
        // A null value gets this far if it has quotes or spaces around it.
        const std::string_view text = rows.substr(0, size);
        if (!nulls.empty() && std::count(nulls.begin(), nulls.end(), ingest::Trim(text)) > 0) {
          column.AddNullUnlessText(text);
        } else {
          column.Add({Field::Kind::kSpelt, text});
        }
        rows.remove_prefix(size);
      }
    }
  }

  absl::Status AddRecord(std::string_view text) {
    if (text.empty() || text == "null") return absl::OkStatus();
    const absl::Status parsed = json_.Parse(text, 1);
    const std::vector<ingest::JsonNode>& nodes = json_.nodes();
    if (!parsed.ok() || nodes[0].kind != ingest::JsonNode::Kind::kObject) {
      return Unfit(
          "{} is not a whole object{}; a JSON file is one array of objects, or has objects one "
          "after another",
          Show(text), parsed.ok() || text == "{" ? "" : ": it " + std::string(parsed.message()));
    }
    if (nodes.size() > 1) ++profile_.rows;
    for (size_t i = 1; i < nodes.size(); ++i) {
      const std::string_view key = nodes[i].key;
      if (key.starts_with(ingest::kIgnoredPrefix)) continue;
      Field value = ingest::FieldOf(nodes[i]);
      for (const std::string_view each : {key, value.text}) {
        if (ingest::IsClean(each)) continue;
        return Unfit("column {}: {} {}", Show(key), Show(each),
                     std::string(ingest::UncleanText(each).message()));
      }
      ASSIGN_OR_RETURN(const size_t index, ColumnFor(key));
      seen_.insert(index);
      if (std::exchange(last_rows_[index], profile_.rows) == profile_.rows)
        return Unfit("the record has the duplicate key {}; keep one", Show(key));
      if (options_.format.trim()) value.text = ingest::Trim(value.text);
      if (value.kind != Field::Kind::kNull) profile_.columns[index].Add(value);
    }
    return absl::OkStatus();
  }

  static constexpr size_t kNoColumn = SIZE_MAX;

  const ProfileOptions& options_;
  Profile& profile_;
  ingest::JsonParser json_;
  std::map<std::string, size_t, std::less<>> indexes_;  // by header
  std::vector<int64_t> last_rows_;                      // by column: the last record that named it
  int key_candidates_ = 0;

  // Of the file that is being read.
  client::Part* file_ = nullptr;
  v1::DataFormat format_ = v1::DATA_FORMAT_CSV;
  v1::StageBatchRequest piece_;
  std::set<size_t> seen_;
};

}  // namespace

bool IsKeyName(std::string_view name) {
  if (name.ends_with("Id") || name.ends_with("ID")) return true;
  const std::string_view word = name.substr(name.find_last_of("_ -.") + 1);
  for (const char* key : {"id", "key", "uuid", "guid", "code", "sku"}) {
    if (ingest::IsWord(word, key)) return true;
  }
  return false;
}

absl::StatusOr<std::unique_ptr<Profile>> ProfileFiles(const ProfileOptions& options,
                                                      std::vector<client::Part>& files) {
  RETURN_IF_ERROR(ingest::ValidateFormat(options.format));
  auto profile = std::make_unique<Profile>();
  profile->format = options.format;
  ASSIGN_OR_RETURN(profile->spelling, ingest::Spelling::Of(options.format));
  profile->readings = ReadingsOf(options.format);
  Profiler profiler(options, profile.get());
  for (client::Part& file : files) {
    const int64_t before = profile->rows;
    RETURN_IF_ERROR(profiler.Read(file));
    profile->rows_by_file.push_back(profile->rows - before);
  }
  return profile;
}

}  // namespace wapgate::draft
