#pragma once

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

namespace fsm {

/// A machine was used in a way that its chart does not allow.
class Error : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

namespace detail {

[[noreturn]] inline void fail(const std::string& message) {
#if defined(__cpp_exceptions)
    throw Error{message};
#else
    std::fprintf(stderr, "%s\n", message.c_str());
    std::abort();
#endif
}

}  // namespace detail
}  // namespace fsm
