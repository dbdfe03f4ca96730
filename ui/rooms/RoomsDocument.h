#pragma once

#include "core/rooms/Level.h"
#include "ui/documents/OpenDocument.h"

namespace chancery::ui {

/// A set of levels. Its problems are those of the level that is showing.
class RoomsDocument : public OpenDocumentOf<rooms::LevelSet> {
public:
    RoomsDocument();

    static bool holdsOneLevel(const QString& formatId);

    qsizetype shownLevel() const;
    void setShownLevel(qsizetype index);

    void startNew() override;
    QList<FormatInfo> saveFormats() const override;
    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override;

protected:
    void check() override;
    void didSave() override { check(); }

private:
    bool savesWhole(const QString& formatId) const;

    JobRunner m_checking;
};

} // namespace chancery::ui
