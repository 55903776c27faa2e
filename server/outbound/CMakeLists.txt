find_package(CURL REQUIRED)
wapgate_library(wapgate_outbound wapgate_checks CURL::libcurl)
