#pragma once

#include "core/common/Format.h"

namespace chancery::ui {

/// Every question that interrupts the user. The shell asks with Qt's dialogs, and tests with a script.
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
    struct Answer {
        enum class Effect { Harmless, LosesWork };

        QString text;
        Effect effect = Effect::Harmless;
    };

    virtual ~Dialogs() = default;

    /// Empty if the user cancels.
    virtual QStringList filesToOpen(const QString& title, const QString& folder, const QList<FileKind>& kinds) = 0;
    /// `suggestion` is a path without an extension. The first format is preselected.
    virtual std::optional<Destination> destination(const QString& title, const QString& suggestion,
                                                   const QList<FormatInfo>& formats) = 0;
    /// The index of the chosen answer, or nothing for Cancel. All text is plain. Enter gives the first answer if that
    /// is harmless, and otherwise cancels.
    virtual std::optional<int> ask(const QString& question, const QString& detail, const QList<Answer>& answers) = 0;

    /// Asks whether those of `files` that exist may be replaced, unless choosing `chosen` settled that.
    bool confirmOverwrite(const OutputFiles& files, const Destination& chosen);
};

inline Dialogs::Answer losingWork(const QString& text) {
    return {text, Dialogs::Answer::Effect::LosesWork};
}

/// The lines of a question's detail, cut short where there are many.
QString listedLines(const QStringList& lines);

} // namespace chancery::ui
