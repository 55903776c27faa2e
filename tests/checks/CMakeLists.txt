wapgate_test(checks_test wapgate_checks)
target_compile_definitions(checks_test PRIVATE GOLDEN_DIR="${CMAKE_CURRENT_SOURCE_DIR}/golden")
