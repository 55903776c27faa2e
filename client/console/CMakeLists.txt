# Not the server's civetweb, whose TLS loads libssl.so: only OpenSSL's development package has that.
pkg_check_modules(wapgate_httplib REQUIRED IMPORTED_TARGET cpp-httplib)
find_package(OpenSSL REQUIRED)
wapgate_library(wapgate_console wapgate_reports PkgConfig::wapgate_httplib OpenSSL::SSL)
