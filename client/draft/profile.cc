#include "client/draft/profile.h"

#include <algorithm>
#include <map>

#include "client/draft/header_guess.h"
#include "client/draft/yaml.h"
#include "ingest/header_search.h"
#include "ingest/part_reader.h"
#include "ingest/text.h"

namespace wapgate::draft {
namespace {

using ingest::Field;
using ingest::Show;
using ingest::Unfit;
using Read = std::function<absl::StatusOr<std::string>()>;

constexpr int kMaxKeyCandidates = 8;
constexpr size_t kSampleBytes = 1 << 20;

// Reads a value of binary COPY data.
template <typename Integer>
Integer TakeInteger(std::string_view* data) {
  uint32_t value = 0;
  for (const unsigned char byte : data->substr(0, sizeof(Integer))) value = value << 8 | byte;
  data->remove_prefix(sizeof(Integer));
  return static_cast<Integer>(value);
}

class Profiler {
 public:
  Profiler(const ProfileOptions& options, const Read& read, ingest::Decoder decoder,
           Profile* profile)
      : options_(options), read_(read), stream_(std::move(decoder)), profile_(*profile) {}

  // Once the header is guessed, the gate's own reader takes over with every column as text, so
  // that what passes here passes there.
  absl::Status ReadDelimited() {
    std::string start;
    while (!stream_.ended() && stream_.rest().size() < kSampleBytes) {
      ASSIGN_OR_RETURN(const std::string piece, read_());
      RETURN_IF_ERROR(stream_.Append(piece, ingest::EndOfFileIf(piece.empty())));
      start += piece;
    }
    RETURN_IF_ERROR(stream_.RefuseJsonArray());
    ASSIGN_OR_RETURN(const GuessedHeader header,
                     GuessHeader(stream_.rest(), ingest::EndOfFileIf(stream_.ended()), options_));
    profile_.header_line = header.line;
    profile_.delimiter = header.delimiter;

    ingest::PartSpec spec{.format = options_.format};
    if (options_.data_format == v1::DATA_FORMAT_TSV) spec.data_format = v1::DATA_FORMAT_TSV;
    spec.format.set_extra_columns(v1::EXTRA_COLUMNS_WARN);
    for (const std::string& name : header.names) {
      if (UnusableName(name).has_value()) continue;
      if (indexes_.contains(name)) {
        return Unfit("line {}: the header has the duplicate column {}; rename one", header.line,
                     Show(name));
      }
      RETURN_IF_ERROR(AddColumn(name));
      spec.columns.push_back({name, {.sql = "text", .kind = checks::TypeKind::kText}});
    }
    ingest::Sink sink;
    sink.write_rows = [this](const ingest::CopyShape&, std::string_view rows) {
      AddRows(rows);
      return absl::OkStatus();
    };
    ASSIGN_OR_RETURN(const auto reader, ingest::OpenPart(std::move(spec), std::move(sink)));
    RETURN_IF_ERROR(reader->Feed(start));
    for (bool ended = stream_.ended(); !ended;) {
      ASSIGN_OR_RETURN(const std::string piece, read_());
      RETURN_IF_ERROR(reader->Feed(piece));
      ended = piece.empty();
    }
    ASSIGN_OR_RETURN(const v1::Part part, reader->Finish());
    profile_.rows = part.rows();
    for (const std::string& name : part.extra_columns()) {
      LeaveOut(name, UnusableName(name).value_or("it has no name"));
    }
    return absl::OkStatus();
  }

  absl::Status ReadJsonLines() {
    for (;;) {
      if (profile_.rows == 0) RETURN_IF_ERROR(stream_.RefuseJsonArray());
      std::string_view line;
      ASSIGN_OR_RETURN(const bool has_line, stream_.PeekLine(&line));
      if (has_line) {
        RETURN_IF_ERROR(AddRecord(ingest::Trim(line)));
        stream_.Skip(line.size(), 1);
      } else if (stream_.ended()) {
        return absl::OkStatus();
      } else {
        ASSIGN_OR_RETURN(const std::string piece, read_());
        RETURN_IF_ERROR(stream_.Append(piece, ingest::EndOfFileIf(piece.empty())));
      }
    }
  }

 private:
  absl::Status AddColumn(const std::string& name) {
    if (indexes_.size() == kMaxColumns) {
      return Unfit("the file has more than {} columns, the most that a table can have",
                   kMaxColumns);
    }
    const bool may_be_key =
        (indexes_.empty() || IsKeyName(name)) && key_candidates_++ < kMaxKeyCandidates;
    indexes_.emplace(name, profile_.columns.size());
    last_rows_.push_back(0);
    profile_.columns.emplace_back(
        name, TypeGuess(profile_.readings, options_.data_format, profile_.spelling.marks),
        profile_.spelling);
    if (!may_be_key) profile_.columns.back().RuleOutAsKey();
    return absl::OkStatus();
  }

  void LeaveOut(std::string_view name, const std::string& reason) {
    const std::string note = fmt::format("{} is left out: {}", Show(name), reason);
    std::vector<std::string>& notes = profile_.left_out;
    if (notes.size() < 100 && std::find(notes.begin(), notes.end(), note) == notes.end()) {
      notes.push_back(note);
    }
  }

  void AddRows(std::string_view rows) {
    const auto& nulls = options_.format.null_values();
    while (!rows.empty()) {
      TakeInteger<int16_t>(&rows);
      for (ColumnProfile& column : profile_.columns) {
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
    if (text.empty()) return absl::OkStatus();
    const absl::Status parsed = json_.Parse(text, 1);
    const std::vector<ingest::JsonNode>& nodes = json_.nodes();
    if (!parsed.ok() || nodes[0].kind != ingest::JsonNode::Kind::kObject) {
      return Unfit("line {}: {} {}; JSON Lines has one whole object on each line", stream_.line(),
                   Show(text), parsed.ok() ? "is not an object" : std::string(parsed.message()));
    }
    if (nodes.size() > 1) ++profile_.rows;
    for (size_t i = 1; i < nodes.size(); ++i) {
      const std::string_view key = nodes[i].key;
      if (!indexes_.contains(key)) {
        if (const std::optional<std::string> reason = UnusableName(key)) {
          if (!key.starts_with(ingest::kIgnoredPrefix)) LeaveOut(key, *reason);
          continue;
        }
        RETURN_IF_ERROR(AddColumn(std::string(key)));
      }
      const size_t index = indexes_.find(key)->second;
      if (std::exchange(last_rows_[index], profile_.rows) == profile_.rows) {
        return Unfit("line {}: the record has the duplicate key {}; keep one", stream_.line(),
                     Show(key));
      }
      const Field value = ingest::FieldOf(nodes[i]);
      if (!ingest::IsClean(value.text)) {
        return Unfit("line {}, column {}: {} {}", stream_.line(), Show(key), Show(value.text),
                     std::string(ingest::UncleanText(value.text).message()));
      }
      if (value.kind != Field::Kind::kNull) profile_.columns[index].Add(value);
    }
    return absl::OkStatus();
  }

  const ProfileOptions& options_;
  const Read& read_;
  ingest::TextStream stream_;
  ingest::JsonParser json_;
  Profile& profile_;
  std::map<std::string, size_t, std::less<>> indexes_;
  std::vector<int64_t> last_rows_;  // by column: the last record that named it
  int key_candidates_ = 0;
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

absl::StatusOr<std::unique_ptr<Profile>> ProfileFile(const ProfileOptions& options,
                                                     const Read& read) {
  RETURN_IF_ERROR(ingest::ValidateFormat(options.format));
  auto profile = std::make_unique<Profile>();
  ASSIGN_OR_RETURN(profile->spelling, ingest::Spelling::Of(options.format));
  profile->readings = ReadingsOf(options.format);
  ASSIGN_OR_RETURN(ingest::Decoder decoder, ingest::Decoder::Open(options.format.encoding()));
  Profiler profiler(options, read, std::move(decoder), profile.get());
  const bool is_json = options.data_format == v1::DATA_FORMAT_JSON_LINES;
  RETURN_IF_ERROR(is_json ? profiler.ReadJsonLines() : profiler.ReadDelimited());
  if (profile->columns.empty()) return Unfit("the file names no column that a table can have");
  return profile;
}

}  // namespace wapgate::draft
