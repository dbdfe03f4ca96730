#pragma once

#include "core/common/Format.h"

class QWidget;

namespace chancery::ui {

/// Every question that interrupts the user. Tests replace the answers; this class asks with Qt's own dialogs.
class Dialogs {
public:
    struct Destination {
        QString path; ///< A folder where the format `isFolder`.
        QString formatId;
        bool overwriteConfirmed = false;
    };
    struct FileKind {
        QString name;
        QStringList extensions;
    };

    virtual ~Dialogs() = default;

    virtual std::optional<QString> fileToOpen(QWidget* parent, const QString& title, const QString& folder,
                                              const QList<FileKind>& kinds);
    /// `suggestion` is a path without an extension. The first format is preselected.
    virtual std::optional<Destination> destination(QWidget* parent, const QString& title, const QString& suggestion,
                                                   const QList<FormatInfo>& formats);
    /// The index of the chosen answer, the first being the default; nothing for Cancel. All text is plain.
    virtual std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                                   const QStringList& answers);

    /// Asks whether those of `files` that exist may be replaced, unless choosing `chosen` settled that.
    bool confirmOverwrite(QWidget* parent, const OutputFiles& files, const Destination& chosen);
};

} // namespace chancery::ui
