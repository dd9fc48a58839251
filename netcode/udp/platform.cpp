#include "udp/platform.hpp"

#include <cstring>
#include <memory>

#ifdef _WIN32
#define NOMINMAX 1
// clang-format off
#include <winsock2.h>
#include <ws2tcpip.h>
#include <iphlpapi.h>
// clang-format on
#else
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#endif

namespace broadside::udp {

namespace {

wire::Host host_of(const sockaddr& address) {
    sockaddr_in internet{};
    std::memcpy(&internet, &address, sizeof internet);
    return ntohl(internet.sin_addr.s_addr);
}

} // namespace

#ifdef _WIN32

std::vector<wire::Interface> list_interfaces() {
    constexpr std::size_t room = 256;
    std::vector<IP_ADAPTER_ADDRESSES> adapters(room);
    auto size = static_cast<ULONG>(room * sizeof(IP_ADAPTER_ADDRESSES));
    if (GetAdaptersAddresses(AF_INET, 0, nullptr, adapters.data(), &size) != NO_ERROR) {
        return {};
    }
    std::vector<wire::Interface> interfaces;
    for (const auto* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) {
            continue;
        }
        for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
            const auto mask = static_cast<wire::Host>(~(0xffffffffULL >> entry->OnLinkPrefixLength));
            interfaces.push_back({host_of(*entry->Address.lpSockaddr), mask, adapter->IfType != IF_TYPE_PPP});
        }
    }
    return interfaces;
}

#else

std::vector<wire::Interface> list_interfaces() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
    std::vector<wire::Interface> interfaces;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const auto is = [&](unsigned flag) { return (entry->ifa_flags & flag) != 0; };
        if (entry->ifa_addr != nullptr && entry->ifa_netmask != nullptr && entry->ifa_addr->sa_family == AF_INET &&
            is(IFF_UP) && !is(IFF_LOOPBACK)) {
            interfaces.push_back({host_of(*entry->ifa_addr), host_of(*entry->ifa_netmask), is(IFF_BROADCAST)});
        }
    }
    return interfaces;
}

#endif

std::optional<wire::Host> look_up(const std::string& name) {
#ifdef _WIN32
    WSADATA winsock{};
    WSAStartup(MAKEWORD(2, 2), &winsock); // It stays started, as a lookup may outlive every socket.
#endif
    addrinfo wanted{};
    wanted.ai_family = AF_INET;
    addrinfo* found = nullptr;
    if (getaddrinfo(name.c_str(), nullptr, &wanted, &found) != 0) {
        return std::nullopt;
    }
    const wire::Host host = host_of(*found->ai_addr);
    freeaddrinfo(found);
    return host;
}

} // namespace broadside::udp
