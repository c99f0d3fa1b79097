#pragma once

#include <memory>

namespace sim {

/// A part that most of its owners lack, and that then takes one pointer. It is const if its owner is.
template <class Type>
struct Part : std::unique_ptr<Type> {
    using std::unique_ptr<Type>::operator=;

    Type& operator*() { return *this->get(); }
    Type* operator->() { return this->get(); }
    const Type& operator*() const { return *this->get(); }
    const Type* operator->() const { return this->get(); }
};

}  // namespace sim
