#include "editor/session/exports.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "io/outputs.hpp"

namespace scrim::editor {

/// Exports whose files the user has not picked one by one, so that none may replace anything but an earlier export.
struct Exports::Plan {
    std::filesystem::path dataFolder;
    std::vector<io::UsedFile> sources;
    std::vector<io::UsedFile> outputs;
    std::vector<Look> looks;

    void add(const FamilyLook& look, const std::filesystem::path& place) {
        outputs.push_back({place, "the export of " + look.name});
        looks.push_back(look.resolved.look);
    }

    /// On any thread. Throws scrim::Error; what can be known beforehand is, before the first file is written.
    void write() const {
        io::checkOutputs(outputs, sources);
        std::vector<std::string> texts;
        for (std::size_t index = 0; index < outputs.size(); ++index) {
            const std::filesystem::path& place = outputs[index].path;
            look::checkReplaceableByExport(place);
            if (isShippedIn(dataFolder, place) && io::stampOf(place)) {
                throw Error({{.code = "file-unwritable",
                              .message = "This file is part of Scrim. Export to another place.",
                              .file = io::toUtf8(place)}});
            }
            texts.push_back(scrim::exportLook(looks[index]));
        }
        for (std::size_t index = 0; index < outputs.size(); ++index) io::saveFile(outputs[index].path, texts[index]);
    }
};

Exports::Plan Exports::emptyPlan() const {
    Plan plan{dataFolder_};
    std::map<std::filesystem::path, std::string> roles;
    for (const FamilyLook& look : family_.looks()) {
        roles[look.file] = "the look " + look.name;
        for (const std::filesystem::path& base : look.resolved.baseFiles) roles.emplace(base, "a base of " + look.name);
    }
    for (const auto& [file, role] : roles) plan.sources.push_back({file, role});
    return plan;
}

std::filesystem::path Exports::placeOf(const FamilyLook& look) const {
    const auto found = preferences_.exports.find(look.file);
    return found != preferences_.exports.end() ? found->second : look.isOpen ? document_.lastExport() : "";
}

std::filesystem::path Exports::placeOfOpenLook() const {
    return placeOf({.file = document_.lookPath(), .isOpen = true});
}

std::filesystem::path Exports::ownFileOfOpenLook() const {
    return document_.lookNeedsPath() ? "" : document_.lookPath();
}

void Exports::exportOpenLook(Files::Where where, const Files::Then& then) {
    if (!files_.isFitToExport()) return;
    const auto write = [this, then](const std::filesystem::path& place, bool picked) {
        writes_.finishAll();
        dialogs_.attempt("The look was not exported", [&] {
            if (picked) {
                document_.exportLook(place);
                preferences_.rememberExport(ownFileOfOpenLook(), document_.lastExport());
            } else {
                family_.refresh();
                Plan plan = emptyPlan();
                plan.add(*std::ranges::find_if(family_.looks(), &FamilyLook::isOpen), place);
                plan.write();
            }
            dialogs_.notify("Exported " + io::toUtf8(place.filename()) + ", ready for scrim::loadLook().");
            if (then) then();
        });
    };
    const std::filesystem::path last = placeOfOpenLook();
    if (where == Files::Where::Usual && !last.empty()) return write(last, false);
    dialogs_.fileRequest = {"Export the look for a game",
                            "Export",
                            FileRequest::Mode::Save,
                            {".json"},
                            last.empty() ? files_.lookFileWith(".export.json") : last,
                            [write](const FileList& files) { write(files.front(), true); }};
}

void Exports::exportAll(Files::Where where) {
    family_.refresh();
    std::vector<Problem> errors;
    std::filesystem::path somePlace;
    bool needsFolder = where == Files::Where::Ask;
    for (const FamilyLook& look : family_.looks()) {
        if (!look.isUsers) continue;
        for (const Problem& error : errorsAmong(look.resolved.problems)) {
            if (std::ranges::count(errors, error) == 0) errors.push_back(error);
        }
        needsFolder |= placeOf(look).empty();
        if (somePlace.empty()) somePlace = placeOf(look);
    }
    if (!errors.empty()) {
        return dialogs_.ask({.title = "Nothing was exported",
                             .body = "A game would refuse some of the looks. Mend these first:",
                             .problems = std::move(errors)});
    }
    if (!needsFolder) return writeAll({}, where);
    dialogs_.fileRequest = {"Export the looks into a folder",
                            "Export here",
                            FileRequest::Mode::Folder,
                            {".json"},
                            somePlace,
                            [this, where](const FileList& folders) {
                                family_.refresh();
                                writeAll(folders.front(), where);
                            }};
}

void Exports::writeAll(const std::filesystem::path& folder, Files::Where where) {
    writes_.finishAll();
    Plan plan = emptyPlan();
    std::vector<std::filesystem::path> files;
    std::vector<Problem> errors;
    for (const FamilyLook& look : family_.looks()) {
        if (!look.isUsers) continue;
        if (errors.empty()) errors = errorsAmong(look.resolved.problems);
        const bool stays = where == Files::Where::Usual && !placeOf(look).empty();
        plan.add(look, stays ? placeOf(look) : io::normalPath(folder / look.file.filename()));
        files.push_back(look.file);
    }
    dialogs_.attempt("The looks were not exported", [&] {
        if (!errors.empty()) throw Error(errors);
        plan.write();
        for (std::size_t index = 0; index < files.size(); ++index)
            preferences_.rememberExport(files[index], plan.outputs[index].path);
        const std::string count = files.size() == 1 ? "1 look" : fmt::format("{} looks", files.size());
        if (!family_.overflows()) return dialogs_.notify("Exported " + count + ".");
        dialogs_.notify(
            "Exported " + count + ". The folder holds more than is listed; 'scrim export' takes any number.",
            Tone::Warning);
    });
}

void Exports::toggleLive() {
    if (std::exchange(live_, false)) return;
    const auto start = [this] {
        live_ = true;
        seen_.clear();
        followed_ = 0;
        for (const FamilyLook& look : family_.looks()) {
            if (look.isOpen || look.buildsOnOpen) seen_[look.file] = std::nullopt;
        }
    };
    family_.refresh();
    livePlaces().empty() ? exportOpenLook(Files::Where::Ask, start) : start();
}

std::vector<std::filesystem::path> Exports::livePlaces() const {
    std::vector<std::filesystem::path> places;
    for (const FamilyLook& look : family_.looks()) {
        if ((look.isOpen || look.buildsOnOpen) && !placeOf(look).empty()) places.push_back(placeOf(look));
    }
    return places;
}

void Exports::advance(bool dragging) {
    const std::filesystem::path open = ownFileOfOpenLook();
    // A look takes its place along when it is first saved; an export that is edited has become a source.
    if (!open.empty() && !document_.lastExport().empty() && !preferences_.exports.contains(open))
        preferences_.rememberExport(open, document_.lastExport());
    if (document_.lookDirty()) preferences_.rememberExport({}, open);

    if (!liveFailure_.empty() && !dragging)
        dialogs_.ask({.title = "Live export has stopped", .problems = std::exchange(liveFailure_, {})});
    if (live_ && followed_ != family_.looksRevision() && writes_.status().empty()) writeChanges();
}

bool Exports::endLive() {
    writes_.finishAll();
    if (!std::exchange(live_, false)) return true;
    bool written = false;
    dialogs_.attempt("The saved looks were not exported", [&] {
        changesAmong({}).write();
        written = true;
    });
    return written;
}

Exports::Plan Exports::changesAmong(const std::vector<FamilyLook>& looks) {
    Plan plan = emptyPlan();
    const auto follow = [&](const FamilyLook& look, std::optional<Look>& seen) {
        if (!look.resolved.ok() || seen == look.resolved.look) return;
        seen = look.resolved.look;
        if (!placeOf(look).empty()) plan.add(look, placeOf(look));
    };
    for (auto each = seen_.begin(); each != seen_.end();) {
        auto& [file, seen] = *each;
        const bool isClosed = std::ranges::count(looks, file, &FamilyLook::file) == 0;
        if (isClosed && preferences_.exports.contains(file))
            follow({.file = file, .name = io::toUtf8(file.stem()), .resolved = look::resolveLook(file)}, seen);
        each = isClosed ? seen_.erase(each) : std::next(each);
    }
    for (const FamilyLook& look : looks) {
        const auto [entry, isNew] = seen_.try_emplace(look.file);
        if (isNew && look.resolved.ok()) entry->second = look.resolved.look;
        follow(look, entry->second);
    }
    return plan;
}

/// On another thread, since a save waits for the disk.
void Exports::writeChanges() {
    followed_ = family_.looksRevision();
    Plan plan = changesAmong(family_.looks());
    if (plan.outputs.empty()) return;
    const Jobs::Work work = [plan = std::move(plan)](const Jobs::Report&) {
        plan.write();
        return [] {};
    };
    const auto stop = [this](const std::vector<Problem>& problems) {
        live_ = false;
        liveFailure_ = problems;
    };
    writes_.add({"Live export", [work] { return work; }, stop});
}

}  // namespace scrim::editor
