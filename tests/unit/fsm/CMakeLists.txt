tellblade_unit_tests(fsm tellblade::fsm heap_meter)
