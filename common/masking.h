// Keeps the values of sensitive columns out of messages, at the place where those are made.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace wapgate {

// Stands for a value. The gate takes no row that holds it.
inline constexpr std::string_view kMask = "[wapgate:masked]";

inline constexpr char kMaskIsNoValue[] =
    "holds [wapgate:masked] in place of a sensitive value; an admin gets the real values with "
    "`wapgate rows --csv --reveal`";

// While one lives, it decides whether this thread's messages may quote data. Whoever hands work to
// another thread makes one there too.
class Masking {
 public:
  explicit Masking(bool on) : before_(std::exchange(Current(), on)) {}
  ~Masking() { Current() = before_; }
  Masking(const Masking&) = delete;
  Masking& operator=(const Masking&) = delete;

  static bool IsOn() { return Current(); }
  // Until the innermost one ends.
  static void Set(bool on) { Current() = on; }

 private:
  static bool& Current() {
    thread_local bool on = false;
    return on;
  }

  const bool before_;
};

// For a piece of a message that may hold a value.
inline std::string OrMask(std::string_view text) {
  return std::string(Masking::IsOn() ? kMask : text);
}

}  // namespace wapgate
