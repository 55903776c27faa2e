find_package(OpenSSL REQUIRED)
pkg_check_modules(pq REQUIRED IMPORTED_TARGET libpq)
pkg_check_modules(cjose REQUIRED IMPORTED_TARGET cjose)
find_package(nlohmann_json REQUIRED)
wapgate_library(wapgate_access wapgate_checks wapgate_log OpenSSL::Crypto PkgConfig::pq
  wapgate_outbound PkgConfig::cjose nlohmann_json::nlohmann_json)
