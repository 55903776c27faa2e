#include "client/cli/process/installed_files.h"

#include <unistd.h>

#include <filesystem>

namespace wapgate::cli {

std::string InstalledPath(const char* name) {
  std::error_code ignored;
  const auto folder = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
  const auto beside = folder / name;
  return access(beside.c_str(), F_OK) == 0 ? beside : folder.parent_path() / "lib/wapgate" / name;
}

}  // namespace wapgate::cli
