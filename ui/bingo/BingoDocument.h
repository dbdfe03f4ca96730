#pragma once

#include "core/bingo/GoalList.h"
#include "ui/documents/OpenDocument.h"

namespace chancery::ui {

class BingoDocument : public OpenDocumentOf<bingo::GoalList> {
public:
    BingoDocument();

    /// A new list begins by asking which generator will deal it.
    bool needsGenerator() const;
    void chooseGenerator(bingo::Generator generator);
    /// Returns what was left out. A new list takes the generator of the goals.
    Diagnostics add(const bingo::GoalList& more, const QString& undoText);

    /// As it was last read or written, if it has been.
    const std::optional<bingo::GoalList>& savedValue() const { return m_saved; }
    /// The game file that the list came from or last updated; empty if there is none.
    QString gameFile() const;
    void setGameFile(const QString& path);

    void startNew() override;
    QString folderToSuggest() const override;
    QList<FormatInfo> saveFormats() const override;
    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override;

protected:
    void check() override;
    void didRead() override;
    void didSave() override;

private:
    std::optional<bingo::GoalList> m_saved;
    JobRunner m_checking;
};

} // namespace chancery::ui
