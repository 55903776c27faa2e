#include "client/parquet/row_groups.h"

#include <algorithm>

#include <parquet/exception.h>
#include <parquet/properties.h>

namespace wapgate::parquet_file {
namespace {

constexpr int64_t kBaseBytes = 256 << 20;
// Some writers put a whole column in one page, so a large row group may take more. This is how
// many times its size on disk.
constexpr int64_t kMostExpansion = 20;

// Remembers a refusal, which Parquet's reader reports as any of several errors.
class WatchedPool : public arrow::CappedMemoryPool {
 public:
  explicit WatchedPool(int64_t limit) : CappedMemoryPool(arrow::system_memory_pool(), limit) {}

  arrow::Status Allocate(int64_t size, int64_t alignment, uint8_t** out) override {
    return Watch(CappedMemoryPool::Allocate(size, alignment, out));
  }
  arrow::Status Reallocate(int64_t old_size, int64_t new_size, int64_t alignment,
                           uint8_t** at) override {
    return Watch(CappedMemoryPool::Reallocate(old_size, new_size, alignment, at));
  }
  bool exhausted() const { return exhausted_; }

 private:
  arrow::Status Watch(arrow::Status status) {
    exhausted_ |= status.IsOutOfMemory();
    return status;
  }

  bool exhausted_ = false;
};

// A footer can claim any size, so the file's own has the last word.
int64_t AllowanceOf(const parquet::RowGroupMetaData& group, int64_t file_bytes) {
  double stored = 0;
  double unpacked = 0;
  for (int i = 0; i < group.num_columns(); ++i) {
    stored += group.ColumnChunk(i)->total_compressed_size();
    unpacked += group.ColumnChunk(i)->total_uncompressed_size();
  }
  const double earned =
      std::min(3 * unpacked, kMostExpansion * std::min<double>(stored, file_bytes));
  return kBaseBytes + static_cast<int64_t>(std::max(earned, 0.0));
}

// Passes over the group's first `done` rows, and adds those that it hands over.
arrow::Status ReadFrom(parquet::arrow::FileReader& reader, int group, arrow::MemoryPool& pool,
                       const BatchConsumer& consume, int64_t& done) {
  BEGIN_PARQUET_CATCH_EXCEPTIONS
  ARROW_ASSIGN_OR_RAISE(const auto batches, reader.GetRecordBatchReader({group}));
  for (int64_t read = 0;;) {
    ARROW_ASSIGN_OR_RAISE(const auto batch, batches->Next());
    if (batch == nullptr) return arrow::Status::OK();
    read += batch->num_rows();
    if (read <= done) continue;
    const int64_t known = batch->num_rows() - (read - done);
    ARROW_RETURN_NOT_OK(consume(known == 0 ? *batch : *batch->Slice(known), pool));
    done = read;
  }
  END_PARQUET_CATCH_EXCEPTIONS
}

}  // namespace

arrow::Result<std::unique_ptr<parquet::arrow::FileReader>> OpenReader(
    const std::shared_ptr<arrow::io::RandomAccessFile>& file, arrow::MemoryPool& pool,
    const std::shared_ptr<parquet::FileMetaData>& footer) {
  parquet::ReaderProperties pages(&pool);
  pages.enable_buffered_stream();
  pages.set_buffer_size(1 << 16);
  pages.set_page_checksum_verification(true);
  parquet::ArrowReaderProperties arrays;
  arrays.set_pre_buffer(false);
  arrays.set_arrow_extensions_enabled(true);
  // In nanoseconds, Spark's timestamps would wrap around after the year 2262.
  arrays.set_coerce_int96_timestamp_unit(arrow::TimeUnit::MICRO);
  parquet::arrow::FileReaderBuilder builder;
  ARROW_RETURN_NOT_OK(builder.Open(file, pages, footer));
  return builder.memory_pool(&pool)->properties(arrays)->Build();
}

arrow::Status ReadRowGroups(const std::shared_ptr<arrow::io::RandomAccessFile>& file,
                            const std::shared_ptr<parquet::FileMetaData>& footer,
                            const BatchConsumer& consume) {
  ARROW_ASSIGN_OR_RAISE(const int64_t file_bytes, file->GetSize());
  int64_t before = 0;
  for (int group = 0; group < footer->num_row_groups(); ++group) {
    const auto facts = footer->RowGroup(group);
    const int64_t allowance = AllowanceOf(*facts, file_bytes);
    int64_t done = 0;
    for (int64_t batch_rows = 4096;; batch_rows /= 16) {
      WatchedPool pool(allowance);
      ARROW_ASSIGN_OR_RAISE(const auto reader, OpenReader(file, pool, footer));
      reader->set_batch_size(batch_rows);
      const arrow::Status status = ReadFrom(*reader, group, pool, consume, done);
      if (status.ok()) break;
      if (!pool.exhausted()) return status;
      if (batch_rows > 1) continue;
      return arrow::Status::CapacityError(
          "row ", before + done + 1, ", or the page that holds it, unpacks to more than the ",
          allowance >> 20,
          " MB that a file of this size may take. A row's limit is 64 MB; if the rows are "
          "shorter, write smaller row groups");
    }
    if (done != facts->num_rows()) {
      return arrow::Status::Invalid("row group ", group + 1, " holds ", done,
                                    " rows, but the footer says ", facts->num_rows());
    }
    before += done;
  }
  // Early releases of the Rust writer left the total at 0.
  if (const int64_t promised = footer->num_rows(); before != promised && promised != 0)
    return arrow::Status::Invalid("it holds ", before, " rows, but its footer says ", promised);
  return arrow::Status::OK();
}

}  // namespace wapgate::parquet_file
