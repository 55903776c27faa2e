// Bytes on their way to COPY.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace wapgate::ingest {

// An append-only string whose appends are inlined, which std::string's are not.
class Buffer {
 public:
  size_t size() const { return size_; }
  std::string_view view() const { return {bytes_.data(), size_}; }
  void Truncate(size_t size) { size_ = size; }

  void Append(char byte) { *Extend(1) = byte; }
  void Append(std::string_view text) { std::copy(text.begin(), text.end(), Extend(text.size())); }

  // In network byte order, as binary COPY has it.
  template <typename Integer>
  void AppendInteger(Integer value) {
    Store(value, Extend(sizeof value));
  }
  void OverwriteInteger(size_t offset, int32_t value) { Store(value, bytes_.data() + offset); }

 private:
  template <typename Integer>
  static void Store(Integer value, char* out) {
    const auto bits = static_cast<std::make_unsigned_t<Integer>>(value);
#pragma GCC unroll 8
    for (size_t i = 0; i < sizeof bits; ++i) {
      out[i] = static_cast<char>(bits >> 8 * (sizeof bits - 1 - i));
    }
  }

  char* Extend(size_t count) {
    const size_t start = size_;
    size_ += count;
    if (size_ > bytes_.size()) Grow();
    return bytes_.data() + start;
  }
  [[gnu::cold, gnu::noinline]] void Grow() { bytes_.resize(size_ + size_ / 4 + 256); }

  std::string bytes_;
  size_t size_ = 0;
};

}  // namespace wapgate::ingest
