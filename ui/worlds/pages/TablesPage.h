#pragma once

#include "ui/worlds/file/FileList.h"

#include <QWidget>

namespace chancery::ui {

/// The rows of every table that a text can call or a template can be stocked from.
class TablesPage : public QWidget {
    Q_OBJECT

public:
    /// `stockAction` gets a button, unless it is null.
    TablesPage(TemplateDocument& document, QAction* stockAction);

    const FileList& list() const { return m_list; }

private:
    FileList m_list;
};

} // namespace chancery::ui
