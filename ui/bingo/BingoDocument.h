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

    void startNew() override;
    QList<FormatInfo> saveFormats() const override;
    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override;

protected:
    void check() override;

private:
    JobRunner m_checking;
};

} // namespace chancery::ui
