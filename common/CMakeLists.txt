wapgate_proto_library(wapgate_error_details ROOT ${PROJECT_SOURCE_DIR} FILES common/error_details.proto)
find_package(OpenSSL REQUIRED)
pkg_check_modules(utf8proc REQUIRED libutf8proc)
wapgate_library(wapgate_common wapgate_proto wapgate_error_details
  absl::status absl::statusor absl::strings absl::time fmt::fmt OpenSSL::Crypto ${utf8proc_LIBRARIES})
