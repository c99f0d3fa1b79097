#pragma once

// The whole library but for <fsm/diagram.hpp>. README.md, beside the include folder, is its guide.

#include <fsm/chart.hpp>
#include <fsm/check.hpp>
#include <fsm/listing.hpp>
#include <fsm/machine.hpp>
#include <fsm/task.hpp>
