#pragma once

#include "ui/worlds/file/TemplateFile.h"

#include <QWidget>

class QFormLayout;

namespace chancery::ui {

class FieldBinding;

/// How often a template occurs, its part in a dungeon, and the table that stocks its rooms.
class TemplateRules : public QWidget {
    Q_OBJECT

public:
    TemplateRules(TemplateDocument& document, std::function<JsonPath()> templatePath);

    /// For when the path comes to lead to another template.
    void refresh();
    /// Null if the key is not edited here.
    QWidget* fieldOf(const QString& key) const { return findChild<QWidget*>("template." + key); }

private:
    void addFlag(const char* key, const QString& text);
    void addEncounters();

    TemplateDocument& m_document;
    std::function<JsonPath()> m_path;
    QFormLayout* m_form;
    QList<FieldBinding*> m_bindings;
};

} // namespace chancery::ui
