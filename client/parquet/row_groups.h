// Reads a file's rows within a bound on memory, however far its encodings expand.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include <arrow/io/interfaces.h>
#include <arrow/memory_pool.h>
#include <arrow/record_batch.h>
#include <parquet/arrow/reader.h>
#include <parquet/metadata.h>

namespace wapgate::parquet_file {

// Reads pages as they are needed, with memory from `pool`. Without a `footer`, it reads the file's.
arrow::Result<std::unique_ptr<parquet::arrow::FileReader>> OpenReader(
    const std::shared_ptr<arrow::io::RandomAccessFile>& file, arrow::MemoryPool& pool,
    const std::shared_ptr<parquet::FileMetaData>& footer = nullptr);

// Takes what memory it needs from the pool. If that fails with OutOfMemory it must have had no
// effect, and is then given the same rows in smaller batches.
using BatchConsumer = std::function<arrow::Status(const arrow::RecordBatch&, arrow::MemoryPool&)>;

// Hands over every row, in order. A CapacityError if a single row or page is past the bound.
arrow::Status ReadRowGroups(const std::shared_ptr<arrow::io::RandomAccessFile>& file,
                            const std::shared_ptr<parquet::FileMetaData>& footer,
                            const BatchConsumer& consume);

}  // namespace wapgate::parquet_file
