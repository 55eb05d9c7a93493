// Links the whole Vulkan back end, and needs no loader or device to run.
#include <cstdio>
#include <scrim/vulkan.hpp>

int main() {
    const scrim::VulkanPass pass(
        {.mode = scrim::Mode::Deployed, .log = [](const scrim::Problem& problem) { std::puts(problem.code.c_str()); }});
}
