// Numbers on their way to NumPy, which takes a bytearray without copying it.
#pragma once

#include "object.hpp"

#include <cstddef>

namespace dagor::learn {

template <class Number> class Buffer {
public:
    /// Adds room for so many numbers, which are not set. It lasts until the next call.
    Number* extend(std::size_t count) {
        const Py_ssize_t used = PyByteArray_Size(bytes_.get());
        if (PyByteArray_Resize(bytes_.get(),
                               used + static_cast<Py_ssize_t>(count * sizeof(Number))) != 0) {
            throw python::Raised();
        }
        return reinterpret_cast<Number*>(PyByteArray_AsString(bytes_.get()) + used);
    }

    template <class Value> void add(Value value) { *extend(1) = static_cast<Number>(value); }

    PyObject* get() const { return bytes_.get(); }

private:
    python::Object bytes_ = python::own(PyByteArray_FromStringAndSize(nullptr, 0));
};

/// A tuple of the buffers' bytearrays.
template <class... Buffers> python::Object pack(const Buffers&... buffers) {
    return python::own(PyTuple_Pack(sizeof...(buffers), buffers.get()...));
}

} // namespace dagor::learn
