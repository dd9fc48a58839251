#include "app/storage/file_handle.hpp"

#include <cerrno>
#include <system_error>

namespace broadside::app {
namespace {

std::FILE* open_file(const Path& path, const char* mode) {
#ifdef _WIN32
    return _wfopen(path.c_str(), Path(mode).c_str()); // There, fopen takes only names in the local code page.
#else
    return std::fopen(path.c_str(), mode);
#endif
}

} // namespace

FileHandle::FileHandle(const Path& path, const char* mode) : path_(path), file_(open_file(path, mode), &std::fclose) {
    if (!file_) {
        fail();
    }
}

wire::Bytes FileHandle::read(std::size_t count) {
    wire::Bytes bytes(count);
    bytes.resize(std::fread(bytes.data(), 1, count, file_.get()));
    if (std::ferror(file_.get()) != 0) {
        fail();
    }
    return bytes;
}

wire::Bytes FileHandle::read_last(std::size_t count) {
    if (std::fseek(file_.get(), -static_cast<long>(count), SEEK_END) != 0) {
        fail();
    }
    return read(count);
}

void FileHandle::write(wire::ByteView bytes) {
    if (!bytes.empty() &&
        (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() || std::fflush(file_.get()) != 0)) {
        fail();
    }
}

void FileHandle::fail() const {
    throw file_error(path_, std::generic_category().message(errno));
}

} // namespace broadside::app
