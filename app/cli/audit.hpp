// What the audit of one pair, in audit.cpp, and that of a family, in audit_family.cpp, share.
#pragma once

#include "analysis/audit.hpp"
#include "cli/playback.hpp"

namespace scrim::cli {

struct AuditArguments {
    /// Its stage and its look are set only where there is one pair.
    PlaybackArguments playback;
    std::vector<std::filesystem::path> stages;
    std::vector<std::filesystem::path> looks;
    bool json = false;
    std::optional<double> minContrast;
    std::filesystem::path sheet;
    int samples = 0;
};

/// Runs audits to their end, in a context of its own.
class AuditRunner {
public:
    explicit AuditRunner(const AuditArguments& arguments);

    analysis::Audit run(const analysis::Playthrough& playthrough, const Look& look);
    /// None without --min-contrast.
    std::vector<Problem> failuresOf(const analysis::Audit& audit) const;

private:
    const AuditArguments& arguments_;
    HeadlessRenderer headless_;
    analysis::Auditor auditor_;
    bool warnedOfSlowness_ = false;
};

/// Every look on every stage. Returns the exit code.
int auditFamily(const AuditArguments& arguments);

}  // namespace scrim::cli
