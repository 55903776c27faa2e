#include "server/backends/iceberg/manifests/codecs.h"

#include <array>
#include <memory>

#include <absl/cleanup/cleanup.h>
#include <snappy-c.h>
#include <zlib.h>
#include <zstd.h>

#include "common/error.h"

namespace wapgate::iceberg::avro {
namespace {

constexpr int kRawDeflate = -MAX_WBITS;
using Piece = std::array<char, 32 << 10>;

absl::Status DamagedBlock() {
  return Error(v1::ERROR_REASON_LAKE_REFUSED, "a compressed block is damaged");
}

absl::Status RequireBlockSize(size_t bytes) {
  if (bytes <= kMaxBlockBytes) return absl::OkStatus();
  return Error(v1::ERROR_REASON_LAKE_REFUSED, "a block is over {} MB", kMaxBlockBytes >> 20);
}

z_stream StreamOver(std::string_view input) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data()));
  stream.avail_in = static_cast<uInt>(input.size());
  return stream;
}

absl::StatusOr<std::string> Inflate(std::string_view block) {
  z_stream stream = StreamOver(block);
  if (inflateInit2(&stream, kRawDeflate) != Z_OK) return DamagedBlock();
  const absl::Cleanup end = [&] { inflateEnd(&stream); };
  std::string plain;
  Piece piece;
  for (int result = Z_OK; result != Z_STREAM_END;) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    result = inflate(&stream, Z_NO_FLUSH);
    if (result != Z_OK && result != Z_STREAM_END) return DamagedBlock();
    RETURN_IF_ERROR(RequireBlockSize(stream.total_out));
    plain.append(piece.data(), piece.size() - stream.avail_out);
  }
  return plain;
}

absl::StatusOr<std::string> ExpandZstandard(std::string_view block) {
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                     ZSTD_freeDCtx);
  ZSTD_inBuffer in{block.data(), block.size(), 0};
  std::string plain;
  Piece piece;
  for (size_t wanted = 1; wanted != 0 || in.pos < in.size;) {
    ZSTD_outBuffer out{piece.data(), piece.size(), 0};
    wanted = ZSTD_decompressStream(context.get(), &out, &in);
    if (ZSTD_isError(wanted) != 0 || (wanted != 0 && out.pos == 0 && in.pos == in.size))
      return DamagedBlock();
    RETURN_IF_ERROR(RequireBlockSize(plain.size() + out.pos));
    plain.append(piece.data(), out.pos);
  }
  return plain;
}

// The block ends with the CRC-32 of its plain bytes.
absl::StatusOr<std::string> ExpandSnappy(std::string_view block) {
  constexpr size_t kCrcBytes = 4;
  if (block.size() < kCrcBytes) return DamagedBlock();
  uLong crc = 0;
  for (const char byte : block.substr(block.size() - kCrcBytes))
    crc = crc << 8 | static_cast<uint8_t>(byte);
  block.remove_suffix(kCrcBytes);
  size_t size = 0;
  if (snappy_uncompressed_length(block.data(), block.size(), &size) != SNAPPY_OK)
    return DamagedBlock();
  RETURN_IF_ERROR(RequireBlockSize(size));
  std::string plain(size, '\0');
  if (snappy_uncompress(block.data(), block.size(), plain.data(), &size) != SNAPPY_OK ||
      crc32_z(0, reinterpret_cast<const Bytef*>(plain.data()), size) != crc)
    return DamagedBlock();
  return plain;
}

}  // namespace

absl::StatusOr<std::string> Expand(const std::string& codec, std::string_view block) {
  RETURN_IF_ERROR(RequireBlockSize(block.size()));
  if (codec == "null") return std::string(block);
  if (codec == "deflate") return Inflate(block);
  if (codec == "zstandard") return ExpandZstandard(block);
  if (codec == "snappy") return ExpandSnappy(block);
  return Error(v1::ERROR_REASON_LAKE_REFUSED,
               "its codec is none of null, deflate, snappy and zstandard");
}

absl::StatusOr<std::string> Deflate(std::string_view block) {
  constexpr int kMemoryLevel = 8;
  z_stream stream = StreamOver(block);
  const int started = deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, kRawDeflate, kMemoryLevel,
                                   Z_DEFAULT_STRATEGY);
  const absl::Cleanup end = [&] { deflateEnd(&stream); };
  std::string packed(deflateBound(&stream, block.size()), '\0');
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  if (started != Z_OK || deflate(&stream, Z_FINISH) != Z_STREAM_END)
    return Error(v1::ERROR_REASON_INTERNAL, "a block of a manifest cannot be compressed");
  packed.resize(stream.total_out);
  return packed;
}

}  // namespace wapgate::iceberg::avro
