// The files that are installed with this program, and that only some commands load.
#pragma once

#include <string>

namespace wapgate::cli {

// Beside this program, or else where `cmake --install` puts it.
std::string InstalledPath(const char* name);

}  // namespace wapgate::cli
