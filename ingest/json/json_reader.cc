// Reads JSON Lines, or one JSON array of objects.
#include <algorithm>

#include "ingest/csv/header_search.h"
#include "ingest/json/json_records.h"
#include "ingest/readers.h"
#include "ingest/text.h"

namespace wapgate::ingest {
namespace {

class JsonReader final : public FileReader {
 public:
  JsonReader(std::unique_ptr<RowWriter> writer, Decoder decoder)
      : FileReader(std::move(writer), std::move(decoder)), named_(spec_.columns.size()) {}

 private:
  absl::Status ReadRows() override {
    for (;;) {
      std::string_view record;
      ASSIGN_OR_RETURN(const bool has_record, records_.Next(&record));
      if (!has_record) return absl::OkStatus();
      if (records_.is_array()) writer_->NumberRecords();
      RETURN_IF_ERROR(ReadRecord(record));
    }
  }

  absl::StatusOr<std::vector<int>> NamedColumns() override {
    if (writer_->rows() == 0) return SuppliableColumns(spec_);
    std::vector<int> columns;
    for (size_t i = 0; i < named_.size(); ++i) {
      if (named_[i]) columns.push_back(static_cast<int>(i));
    }
    if (const std::vector<std::string> missing = matcher_.Missing(columns); !missing.empty()) {
      return Unfit("missing from every record: {} (supply, or mark as optional in the contract)",
                   ShowAll(missing));
    }
    return columns;
  }

  absl::Status ReadRecord(std::string_view text) {
    // Kafka follows each delete with a null.
    const absl::Status parsed = json_.Parse(text.empty() || text == "null" ? "{}" : text, 1);
    const std::vector<JsonNode>& nodes = json_.nodes();
    if (!parsed.ok() || nodes[0].kind != JsonNode::Kind::kObject) {
      if (!parsed.ok() && records_.is_array()) {  // Nobody can tell where the next one starts.
        return Unfit("line {}, record {}: {} {}", stream_.line(), writer_->rows() + 1, Show(text),
                     std::string(parsed.message()));
      }
      fields_.assign(fields_.size(), {});
      const std::string problem = fmt::format(
          "{} {}{}", Show(text), parsed.ok() ? "is not an object" : std::string(parsed.message()),
          IsClean(text) && !records_.is_array() ? "; JSON Lines has one whole object on each line"
                                                : "");
      return writer_->Reject(stream_.line(), -1, problem, fields_, {text});
    }
    if (nodes.size() == 1) {
      writer_->CountEmptyRow();
      return absl::OkStatus();
    }

    // Most records have the same keys as the one before.
    if (!std::equal(keys_.begin(), keys_.end(), nodes.begin() + 1, nodes.end(),
                    [](const std::string& key, const JsonNode& node) { return key == node.key; })) {
      RETURN_IF_ERROR(AdoptKeys());
    }
    for (size_t i = 0; i < match_.targets.size(); ++i) {
      if (match_.targets[i] < 0) continue;
      const checks::ColumnType& type = spec_.columns[match_.targets[i]].type;
      const bool holds_json = !type.is_array && HoldsJson(type.kind);
      fields_[match_.targets[i]] = holds_json ? JsonFieldOf(nodes[i + 1]) : FieldOf(nodes[i + 1]);
    }
    const std::string problem = writer_->IsDelete(fields_) ? AdmitDelete() : Admit();
    if (problem.empty()) return writer_->Write(stream_.line(), fields_);
    return writer_->Reject(stream_.line(), -1, problem, fields_, {text});
  }

  // Works out what follows from the keys of the record just parsed.
  absl::Status AdoptKeys() {
    std::vector<std::string_view> keys;
    for (size_t i = 1, bytes = 0; i < json_.nodes().size(); ++i) {
      keys.push_back(json_.nodes()[i].key);
      bytes += keys.back().size() + 1;
      if (bytes > kMaxHeaderBytes) {
        return Unfit("line {}: the record's keys take more than {} KB, the limit", stream_.line(),
                     kMaxHeaderBytes >> 10);
      }
    }
    keys_.assign(keys.begin(), keys.end());
    fields_.assign(fields_.size(), {});
    Match match = matcher_.Find(keys);
    if (std::count(match.targets.begin(), match.targets.end(), kUnnamed) > 0) {
      match.extra.emplace_back();
    }
    if (const std::string unknown = matcher_.Unknown(match); !unknown.empty()) {
      match.repeated.clear();
      return Unfit("line {}: the record does not fit the table: {}", stream_.line(),
                   matcher_.Misfit(match));
    }
    for (const std::string& name : match.extra) writer_->NoteExtraColumn(name);

    std::sort(keys.begin(), keys.end());
    if (const auto twin = std::adjacent_find(keys.begin(), keys.end()); twin != keys.end()) {
      match.repeated = {std::string(*twin)};
    }
    match_ = std::move(match);
    admitted_ = false;
    return absl::OkStatus();
  }

  // Readies the writer for a record with the current keys, or says what is wrong with them.
  std::string Admit() {
    if (admitted_) return "";
    if (std::string problem = ProblemWith(match_, first_columns_); !problem.empty()) return problem;
    if (writer_->takes_partial_rows()) {
      if (const auto missing = matcher_.Missing(match_.columns); !missing.empty())
        return fmt::format("the record lacks {}, which every change needs", ShowAll(missing));
    }
    if (first_columns_.empty()) first_columns_ = match_.columns;
    for (const int column : match_.columns) named_[column] = true;
    std::vector<int> columns = SuppliableColumns(spec_);
    std::erase_if(columns, [&](int column) {
      return spec_.columns[column].has_default &&
             !std::ranges::binary_search(match_.columns, column);
    });
    writer_->SetColumns(columns, match_.columns);
    admitted_ = true;
    return "";
  }

  // A delete may have other keys than the rest. It fits whichever columns are being written.
  std::string AdmitDelete() {
    if (std::string problem = ProblemWith(match_, {}); !problem.empty()) return problem;
    for (const int column : match_.columns)
      named_[column] = named_[column] || !spec_.columns[column].deletes_omit;
    if (first_columns_.empty()) writer_->SetColumns(SuppliableColumns(spec_));
    return "";
  }

  std::string ProblemWith(const Match& match, const std::vector<int>& first) const {
    if (!match.repeated.empty()) {
      return fmt::format("the record has the duplicate key {}; keep one", ShowAll(match.repeated));
    }
    if (match.columns.empty()) return "the record names none of the table's columns";
    if (!spec_.uniform_columns || first.empty() || match.columns == first) return "";
    if (writer_->takes_partial_rows()) return "";
    std::vector<int> differing;
    std::set_symmetric_difference(match.columns.begin(), match.columns.end(), first.begin(),
                                  first.end(), std::back_inserter(differing));
    return fmt::format(
        "the record and the first one differ in the key {}; under upsert every record must have "
        "the same keys, so give the value, or send such records in a batch of their own",
        ShowName(spec_.columns[differing[0]].name));
  }

  JsonRecords records_{&stream_};
  JsonParser json_;
  std::vector<std::string> keys_;
  Match match_;            // of `keys_`
  bool admitted_ = false;  // The writer is ready for records with these keys.
  std::vector<int> first_columns_;
  std::vector<bool> named_;  // by any record
};

}  // namespace

std::unique_ptr<PartReader> MakeJsonReader(std::unique_ptr<RowWriter> writer, Decoder decoder) {
  return std::make_unique<JsonReader>(std::move(writer), std::move(decoder));
}

}  // namespace wapgate::ingest
