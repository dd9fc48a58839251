#include "wire/name.hpp"

#include <algorithm>

namespace broadside::wire {

Name to_name(std::string_view text) {
    const auto continues_character = [&](std::size_t at) {
        return at < text.size() && (static_cast<std::uint8_t>(text[at]) & 0xc0) == 0x80;
    };
    std::size_t size = std::min({text.size(), text.find('\0'), max_name_bytes});
    while (size > 0 && continues_character(size)) {
        --size;
    }
    Name name{};
    std::copy_n(text.begin(), size, name.begin());
    return name;
}

std::string text_of(const Name& name) {
    return {name.begin(), std::find(name.begin(), name.end(), 0)};
}

} // namespace broadside::wire
