#pragma once

#include "wire/address.hpp"

#include <SDL_net.h>

#include <stdexcept>

namespace broadside::udp {

/// Keeps SDL2_net started for as long as it lives.
class SdlNet {
public:
    SdlNet() {
        if (SDLNet_Init() != 0) {
            throw std::runtime_error(std::string("cannot start networking: ") + SDLNet_GetError());
        }
    }
    ~SdlNet() { SDLNet_Quit(); }
    SdlNet(const SdlNet&) = delete;
    SdlNet& operator=(const SdlNet&) = delete;
};

inline wire::Address from_sdl(const IPaddress& address) {
    return {SDL_SwapBE32(address.host), SDL_SwapBE16(address.port)};
}

inline IPaddress to_sdl(wire::Address address) {
    return {SDL_SwapBE32(address.host), SDL_SwapBE16(address.port)};
}

} // namespace broadside::udp
