// In place of vulkan_runner.cpp, in a build without scrim::vulkan.
#include <stdexcept>

#include "bench/runner.hpp"

namespace scrim::bench {

std::unique_ptr<Runner> makeVulkanRunner(const Options& /*options*/) {
    throw std::runtime_error("This scrim was built without scrim::vulkan, so it can time OpenGL alone.");
}

}  // namespace scrim::bench
