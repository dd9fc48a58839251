#pragma once

#include "sea/generator/stamp.hpp"

// Features that nature made. Each is roughly `size` cells across.

namespace broadside::sea {

/// One hex-grown part of an island.
struct Lobe {
    Cell centre;
    std::int32_t side = 0;
};

/// Raises one island, with hills on its larger lobes and groves.
void raise_island(Stamp& stamp, std::span<const Lobe> lobes, Random& random);

Stamp island(std::int32_t size, Random& random);

/// An island with a reef or a spit of sand running out from it.
Stamp fringed_island(std::int32_t size, Random& random);

/// Two islets with a reef between them: a short cut for shallow hulls only.
Stamp reef_pass(std::int32_t size, Random& random);

Stamp reef(std::int32_t size, Random& random);
Stamp sandbank(std::int32_t size, Random& random);

/// A few stacks of rock on a reef.
Stamp skerry(std::int32_t size, Random& random);

/// A ring of reef and cays round a lagoon.
Stamp atoll(std::int32_t size, Random& random);

/// Puts the lighthouse at `site`, on land enough for it and its keeper's hut.
void raise_lighthouse(Stamp& stamp, Cell site, Random& random);

/// The lighthouse, at the stamp's centre, with no more land than that.
Stamp lighthouse_islet(Random& random);

} // namespace broadside::sea
