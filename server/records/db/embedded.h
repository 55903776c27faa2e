// A private PostgreSQL, run from the installed binaries, for a server that is given no URL.
#pragma once

#include <sys/types.h>

#include <memory>
#include <string>

#include "common/status.h"

namespace wapgate::records {

// It listens only on a socket in its own folder, which other users cannot enter. It stops with this
// object, and also if the thread that started it dies. Its data stays.
class Embedded {
 public:
  // With an empty `bin_dir`, looks for the binaries that suit the data, or else the newest.
  static absl::StatusOr<std::unique_ptr<Embedded>> Start(const std::string& data_dir,
                                                         const std::string& bin_dir);
  ~Embedded();

  const std::string& url() const { return url_; }

 private:
  Embedded() = default;

  std::string url_;
  int folder_ = -1;  // open, and locked against a second server
  pid_t postmaster_ = -1;
};

}  // namespace wapgate::records
