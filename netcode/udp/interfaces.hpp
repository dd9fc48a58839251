#pragma once

#include "wire/address.hpp"

namespace broadside::udp {

/// The IPv4 adapters that are up, without the loopback. SDL2_net gives no netmasks, so this asks the system.
std::vector<wire::Interface> list_interfaces();

} // namespace broadside::udp
