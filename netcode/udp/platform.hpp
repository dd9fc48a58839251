#pragma once

#include "wire/address.hpp"

#include <optional>

// What SDL2_net cannot do, asked of the system.

namespace broadside::udp {

/// The IPv4 adapters that are up, without the loopback. SDL2_net gives no netmasks.
std::vector<wire::Interface> list_interfaces();

/// A computer's IPv4 address, which can take seconds to find. Unlike SDL2_net's lookup, any thread may call this.
std::optional<wire::Host> look_up(const std::string& name);

} // namespace broadside::udp
