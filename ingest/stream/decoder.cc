#include "ingest/stream/decoder.h"

#include <iconv.h>

#include <cerrno>

#include "ingest/text.h"

namespace wapgate::ingest {
namespace {

constexpr size_t kSignatureBytes = 8;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

struct Signature {
  std::string_view bytes;
  std::string_view advice;
};

constexpr Signature kSignatures[] = {
    {"PAR1\x15",
     "a Parquet file; give it to the command line or the Python client as a file, not through a "
     "pipe or gzip"},
    {"PK\x03\x04",
     "an Excel workbook (xlsx) or a zip archive; save the sheet as CSV, or unpack the archive"},
    {"\xD0\xCF\x11\xE0", "an Excel workbook (xls); save the sheet as CSV"},
    {"\x1F\x8B", "gzip data; decompress it before sending, as the command line does for .gz files"},
    {"\x28\xB5\x2F\xFD", "Zstandard data; decompress it before sending"},
    {"Obj\x01", "an Avro container; convert it to JSON Lines"},
};

}  // namespace

void Decoder::Closer::operator()(void* converter) const { iconv_close(converter); }

absl::StatusOr<Decoder> Decoder::Open(const std::string& encoding) {
  Decoder decoder;
  if (encoding.empty() || IsWord(encoding, "utf-8") || IsWord(encoding, "utf8")) return decoder;
  // After a slash come iconv's options, such as //IGNORE, which drop characters in silence.
  if (encoding.find_first_of("/, ") == std::string::npos && IsClean(encoding)) {
    const char* name = IsWord(encoding, "latin-1") ? "latin1" : encoding.c_str();
    iconv_t converter = iconv_open("UTF-8", name);
    if (reinterpret_cast<intptr_t>(converter) != -1) decoder.converter_.reset(converter);
  }
  if (decoder.converter_ == nullptr) {
    return Unfit(
        "format.encoding {} is unknown; use a name that `iconv -l` lists, such as windows-1252",
        Show(encoding));
  }
  std::string name = FoldCase(encoding);
  std::erase(name, '-');
  if (name.starts_with("utf16") || name.starts_with("ucs2")) decoder.unit_ = 2;
  if (name.starts_with("utf32") || name.starts_with("ucs4")) decoder.unit_ = 4;
  return decoder;
}

absl::Status Decoder::Decode(std::string_view data, TextEnd text_end, std::string* out) {
  if (started_) {
    Convert(data, text_end, out);
    return absl::OkStatus();
  }
  held_ += data;
  if (held_.size() < kSignatureBytes && text_end == TextEnd::kMoreToCome) return absl::OkStatus();
  started_ = true;
  const std::string start = std::exchange(held_, "");
  RETURN_IF_ERROR(CheckSignature(start));
  std::string text;
  Convert(start, text_end, &text);
  out->append(text, text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
  return absl::OkStatus();
}

absl::Status Decoder::CheckSignature(std::string_view start) const {
  for (const Signature& signature : kSignatures) {
    if (start.starts_with(signature.bytes)) {
      return Unfit("this is not CSV or JSON Lines but {}", signature.advice);
    }
  }
  if (unit_ == 1 && (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF"))) {
    return Unfit("the file starts with a UTF-16 byte order mark; set format.encoding to UTF-16");
  }
  if (converter_ != nullptr && start.starts_with(kByteOrderMark)) {
    return Unfit("the file starts with a UTF-8 byte order mark; set format.encoding to UTF-8");
  }
  return absl::OkStatus();
}

void Decoder::Convert(std::string_view data, TextEnd text_end, std::string* out) {
  if (converter_ == nullptr) {
    out->append(data);
    return;
  }
  held_ += data;
  char* in = held_.data();
  size_t in_left = held_.size();
  // Converts what fits, or with no input flushes. Returns errno, or 0.
  const auto step = [&](char** input) {
    char piece[16384];
    char* end = piece;
    size_t room = sizeof piece;
    const bool failed = iconv(converter_.get(), input, &in_left, &end, &room) == SIZE_MAX;
    const int error = failed ? errno : 0;
    out->append(piece, end - piece);
    return error;
  };
  while (in_left > 0) {
    const int error = step(&in);
    // EINVAL means that the input stops in the middle of a character.
    if (error == EINVAL && text_end == TextEnd::kMoreToCome) break;
    if (error == 0 || error == E2BIG) continue;
    const size_t skipped = std::min(unit_, in_left);
    for (size_t i = 0; i < skipped; ++i) AppendUndecoded(in[i], out);
    in += skipped;
    in_left -= skipped;
  }
  held_.erase(0, held_.size() - in_left);
  if (text_end == TextEnd::kEndOfFile) step(nullptr);
}

}  // namespace wapgate::ingest
