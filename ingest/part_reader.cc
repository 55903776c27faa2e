#include "ingest/part_reader.h"

#include "ingest/readers.h"
#include "ingest/text.h"

namespace wapgate::ingest {

std::vector<int> SuppliableColumns(const PartSpec& spec) {
  std::vector<int> columns;
  for (size_t i = 0; i < spec.columns.size(); ++i) {
    if (!spec.columns[i].generated) columns.push_back(static_cast<int>(i));
  }
  return columns;
}

FileReader::FileReader(std::unique_ptr<RowWriter> writer, Decoder decoder)
    : writer_(std::move(writer)),
      spec_(writer_->spec()),
      matcher_(spec_),
      stream_(std::move(decoder)),
      fields_(spec_.columns.size()) {}

absl::Status FileReader::Feed(std::string_view data) {
  constexpr size_t kSlice = 128 << 10;  // stays in the cache, however large the piece
  for (size_t start = 0; start < data.size(); start += kSlice) {
    RETURN_IF_ERROR(stream_.Append(data.substr(start, kSlice), TextEnd::kMoreToCome));
    RETURN_IF_ERROR(ReadRows());
  }
  return absl::OkStatus();
}

absl::Status FileReader::Feed(const v1::RowBlock&) {
  return Unfit("typed rows were sent in a part whose format is that of a file");
}

absl::StatusOr<v1::Part> FileReader::Finish() {
  RETURN_IF_ERROR(stream_.Append("", TextEnd::kEndOfFile));
  RETURN_IF_ERROR(ReadRows());
  ASSIGN_OR_RETURN(const std::vector<int> columns, NamedColumns());
  return writer_->Finish(columns);
}

absl::StatusOr<std::unique_ptr<PartReader>> OpenPart(PartSpec spec, Sink sink) {
  RETURN_IF_ERROR(ValidateFormat(spec.format));
  ASSIGN_OR_RETURN(Spelling spelling, Spelling::Of(spec.format));
  ASSIGN_OR_RETURN(Decoder decoder, Decoder::Open(spec.format.encoding()));
  const v1::DataFormat form = spec.data_format;
  ASSIGN_OR_RETURN(FolderColumns folders, FolderColumns::Adopt(spec));
  auto writer = std::make_unique<RowWriter>(std::move(spec), std::move(spelling), std::move(sink),
                                            std::move(folders));
  switch (form) {
    case v1::DATA_FORMAT_CSV:
    case v1::DATA_FORMAT_TSV:
      return MakeCsvReader(std::move(writer), std::move(decoder));
    case v1::DATA_FORMAT_JSON_LINES:
      return MakeJsonReader(std::move(writer), std::move(decoder));
    case v1::DATA_FORMAT_ROWS:
      return MakeTypedReader(std::move(writer));
    default:
      return Unfit("data format {} is unknown to this server", static_cast<int>(form));
  }
}

}  // namespace wapgate::ingest
