#pragma once

#include <nanobind/ndarray.h>

#include <span>
#include <stdexcept>

namespace annealscope::python {

// Python owns every array. Those that are not const are filled in place.

template <class Value>
using Vector = nanobind::ndarray<nanobind::numpy, Value, nanobind::ndim<1>, nanobind::c_contig, nanobind::device::cpu>;
template <class Value>
using Matrix = nanobind::ndarray<nanobind::numpy, Value, nanobind::ndim<2>, nanobind::c_contig, nanobind::device::cpu>;

/// The core asserts what its callers must keep to, but a mistake in Python must not end the interpreter.
inline void require(bool holds, const char* otherwise)
{
    if (!holds)
        throw std::invalid_argument(otherwise);
}

template <class Value>
[[nodiscard]] std::span<Value> spanOf(const Vector<Value>& vector)
{
    return {vector.data(), vector.size()};
}

template <class Value>
[[nodiscard]] std::span<Value> rowOf(const Matrix<Value>& matrix, std::size_t row)
{
    require(row < matrix.shape(0), "an array has too few rows");
    return {matrix.data() + row * matrix.shape(1), matrix.shape(1)};
}

} // namespace annealscope::python
