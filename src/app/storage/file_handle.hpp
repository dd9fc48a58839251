#pragma once

#include "app/storage/files.hpp"

#include <cstdio>
#include <memory>

namespace broadside::app {

/// An open file. Failures throw, naming the file and the system's reason.
class FileHandle {
public:
    /// `mode` is as for `fopen`.
    FileHandle(const Path& path, const char* mode);

    /// Up to `count` bytes: fewer only at the file's end.
    wire::Bytes read(std::size_t count);
    wire::Bytes read_last(std::size_t count);

    /// Hands the bytes to the system, so that they outlive this process.
    void write(wire::ByteView bytes);

private:
    [[noreturn]] void fail() const;

    Path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

} // namespace broadside::app
