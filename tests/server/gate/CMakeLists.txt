wapgate_test(gate_test wapgate_gate)
