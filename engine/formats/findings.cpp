#include "engine/formats/findings.hpp"

#include <fmt/format.h>

#include "engine/formats/limits.hpp"

namespace formats {

void Reporter::fault(const InputError& error) const {
    if (!collects()) throw error;
    if (findings_->faults.size() == limits::faults) {
        throw LimitError{
            error.file(), error.line(),
            fmt::format("there are more than {} faults, so the rest is not read", limits::faults)};
    }
    findings_->faults.push_back(error);
}

void Reporter::warn(const InputError& warning) const {
    if (!collects()) return;
    Findings::Warning& kept =
        findings_->warnings[{std::string{warning.file()}, std::string{warning.cause()}}];
    if (kept.times++ == 0) kept.first_line = warning.line();
}

}  // namespace formats
