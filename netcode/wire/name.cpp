#include "wire/name.hpp"

#include <algorithm>

namespace broadside::wire {

std::string_view cut_to(std::string_view text, std::size_t max_bytes) {
    const auto continues_character = [&](std::size_t at) {
        return at < text.size() && (static_cast<std::uint8_t>(text[at]) & 0xc0) == 0x80;
    };
    std::size_t size = std::min(text.size(), max_bytes);
    while (size > 0 && continues_character(size)) {
        --size;
    }
    return text.substr(0, size);
}

Name to_name(std::string_view text) {
    const std::string_view kept = cut_to(text.substr(0, text.find('\0')), max_name_bytes);
    Name name{};
    std::copy(kept.begin(), kept.end(), name.begin());
    return name;
}

std::string text_of(const Name& name) {
    return {name.begin(), std::find(name.begin(), name.end(), 0)};
}

} // namespace broadside::wire
