// A look as its file has it: a base plus overrides. What the editor edits.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/comments.hpp"
#include "json/value.hpp"
#include "look/fields.hpp"
#include "scrim/look.hpp"

namespace scrim::look {

struct Layer;

inline constexpr int formatVersion = 1;
/// Files in one chain of bases, the preset itself included.
inline constexpr std::size_t maxChainLength = 16;

bool hasErrors(const std::vector<Problem>& problems);

struct Resolved {
    /// Every valid value; an invalid one leaves what the base has.
    Look look;
    /// Of the preset and of its bases, which Problem::file tells apart. Problem::path is spelt as Key::path() does.
    std::vector<Problem> problems;
    /// The files of its bases, nearest first, with one that could not be read: what to watch, besides the preset's own.
    std::vector<std::filesystem::path> baseFiles;

    bool ok() const { return !hasErrors(problems); }
    /// The first error at that JSON path, else the first warning, or null.
    const Problem* problemAt(std::string_view path) const;
};

/// Keeps whatever was read or typed, comments, unknown keys and invalid values too. A small value: copy it for undo.
class Preset {
public:
    /// `neutral`, with no overrides and no file.
    Preset();

    /// Opens a file, or starts a preset on the built-in look of that name. Throws Error only where there is nothing to
    /// mend value by value: the file is unreadable, is not a JSON object, or has a newer version.
    static Preset open(const std::filesystem::path& fileOrBuiltIn, const FileReader& reader = {});
    /// The same from text.
    static Preset parse(std::string_view text, const std::filesystem::path& file = {});

    /// Reads the bases each time, in well under a millisecond.
    Resolved resolve(const FileReader& reader = {}) const;
    /// What reverting everything would leave.
    Resolved resolveBase(const FileReader& reader = {}) const;

    /// Empty for a preset that was never saved, whose relative base starts from the current folder.
    const std::filesystem::path& file() const { return file_; }
    /// For Save and Save As: from now on it is that file, and a relative base is rewritten to name the same one from
    /// there. Problems that saving mends, such as a key given twice, are forgotten.
    void moveTo(const std::filesystem::path& file);
    /// What Save writes: the base and the overrides in the table's order and spelling, then unknown keys, each with its
    /// comments. Throws Error if that is past a limit of the reader's.
    std::string saveText() const;

    std::string name() const;
    void setName(std::string_view name);
    /// As written: a built-in name, a path relative to file(), or empty.
    std::string base() const;
    void setBase(std::string_view base);
    /// Sets the base to a file, given from the current folder or whole.
    void setBaseFile(const std::filesystem::path& baseFile);
    /// Takes the name, base and overrides of a preset in the same folder, and keeps its own comments and its unknown
    /// keys at the top level.
    void takeValuesOf(Preset other);
    /// After a change to a base that has no silhouette, such as `night`: takes on that of `before` as overrides.
    void keepSilhouetteOf(const Look& before);

    /// The override as it was typed, valid or not; null where the value comes from the base.
    const json::Value* typed(const Key& key) const;
    bool isOverridden(const Key& key) const { return typed(key) != nullptr; }
    /// Setting a value turns its section, and its group, on.
    void set(const Key& key, FieldValue value);
    /// What someone typed into a field. If it is invalid it is kept, and resolve() says why.
    void setText(const Key& key, std::string_view text);
    void revert(const Key& key);

    /// Whether the preset says anything about the section.
    bool isOverridden(const Section& section) const;
    /// For a switchable section. Its overrides are remembered while it is off, though not saved.
    void setOn(const Section& section, bool on);
    void revert(const Section& section);

    /// Whether this preset lists the group, and not only a base. Resolved::look has all of them.
    bool listsGroup(std::string_view name) const;
    /// Lists a group if need be. Deselecting remembers its overrides as setOn() does.
    void setGroupSelected(std::string_view name, bool selected);
    /// False, with nothing changed, if `from` is not listed or `to` is empty or taken.
    bool renameGroup(std::string_view from, std::string_view to);
    void removeGroup(std::string_view name);

    /// Removes whatever stands at a Problem::path, such as an unknown key. False if nothing does.
    bool remove(std::string_view path);

    /// Whether both would save the same text.
    bool operator==(const Preset& other) const;

private:
    explicit Preset(Layer layer);
    /// What saveText() gives, however large.
    std::string text() const;
    json::Value& switchedOn(const Section& section);
    json::Value& groups();
    /// Removes a section or a group that says no more than the base does.
    void dropRedundant(const Section& section, std::string_view group);
    json::Value& holderOf(const Key& key);

    std::filesystem::path file_;
    json::Value root_;
    json::CommentTree comments_;  ///< Apart from the values, so that no edit loses one.
    json::Value parked_;          ///< By JSON path: the overrides of sections and groups that are switched off.
    std::vector<Problem> readingProblems_;
};

/// Whether it has a base or a section, as against the rest of a game's data.
bool setsAnything(const Preset& preset);
/// Whether it has no base and holds every section, as the exports of every release do.
bool hasFormOfExport(const Preset& preset);
/// For an export whose file the user has not named. Throws Error if there is one, and it is not an earlier export.
void checkReplaceableByExport(const std::filesystem::path& file);

/// Preset::open() and resolve() in one, for commands: it never throws, and reports every problem in the result.
Resolved resolveLook(const std::filesystem::path& fileOrBuiltIn, const FileReader& reader = {});

}  // namespace scrim::look
