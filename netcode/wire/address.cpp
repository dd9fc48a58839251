#include "wire/address.hpp"

#include <fmt/core.h>

namespace broadside::wire {

std::string to_string(Address address) {
    const auto part = [&](int shift) { return address.host >> shift & 0xff; };
    return fmt::format("{}.{}.{}.{}:{}", part(24), part(16), part(8), part(0), address.port);
}

} // namespace broadside::wire
