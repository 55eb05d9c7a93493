#pragma once

#include "bench/runner.hpp"
#include "bench/scene.hpp"

namespace scrim::bench {

class GlRunner final : public Runner {
public:
    GlRunner(const gl::Api& gl, const Options& options);

    std::string renderer() const override;
    Pixels measure(Row& row) override;
    CpuRow measureCpu(int characters) override;
    InstancingRow measureInstancing(int characters) override;

private:
    void stamp(std::uint32_t index) override;
    void finish() override { gl_.Finish(); }
    double between(std::uint32_t first, std::uint32_t second) const override;
    void profile(const Scene& scene, Row& row);

    const gl::Api& gl_;
    std::array<gl::Query, mostStamps> stamps_;
};

}  // namespace scrim::bench
