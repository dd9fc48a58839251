#include "view/gfx/png.hpp"

#include <stdexcept>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace broadside::view {

std::vector<std::uint8_t> encode_png(const Image& image) {
    static_assert(sizeof(Rgb) == 3);
    std::vector<Rgb> pixels;
    pixels.reserve(image.pixels().size());
    for (const Colour colour : image.pixels()) {
        pixels.push_back(palette()[static_cast<std::size_t>(colour == Colour::clear ? Colour::ink : colour)]);
    }
    std::vector<std::uint8_t> file;
    const auto append = [](void* context, void* data, int size) {
        auto& bytes = *static_cast<std::vector<std::uint8_t>*>(context);
        bytes.insert(bytes.end(), static_cast<std::uint8_t*>(data), static_cast<std::uint8_t*>(data) + size);
    };
    if (stbi_write_png_to_func(append, &file, image.width(), image.height(), sizeof(Rgb), pixels.data(), 0) == 0) {
        throw std::runtime_error("there is not enough memory to make the picture");
    }
    return file;
}

} // namespace broadside::view
