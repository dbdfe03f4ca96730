#pragma once

#include "ui/worlds/TemplateFile.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QTabWidget;

namespace chancery::ui {

class DirectiveEdit;
class FieldBinding;
class TableEditor;

/// The list of room templates above the form of the chosen one.
class TemplatesPane : public QWidget {
    Q_OBJECT

public:
    explicit TemplatesPane(TemplateDocument& document);

    void showProblems(const Diagnostics& problems);
    /// `path` begins with "rooms".
    void goTo(const JsonPath& path);
    void selectTemplate(int index);

private:
    /// A table over one of the file's lists.
    struct ListEditor {
        std::function<JsonPath()> path;
        QStringList keys; ///< Of the columns.
        JsonTable* model = nullptr;
        TableEditor* editor = nullptr;
    };

    ListEditor& addList(const QString& name, const QString& title, std::function<JsonPath()> path,
                        const QStringList& keys, QList<JsonTable::Field> fields, std::function<Json()> blank);
    QWidget* buildTemplateList();
    QWidget* buildTextPage();
    void addText(QGridLayout& grid, const QString& key, const QString& title, int lines);
    QWidget* buildEntryList(const QString& key, const QString& title);
    QWidget* buildFeatureList();
    JsonPath templatePath() const;
    JsonPath ownerPath() const;
    void followSelection();
    void offerOwners();
    void reloadForm();

    TemplateDocument& m_document;
    int m_template = 0;
    QList<ListEditor> m_lists; ///< The templates first.
    QMap<QString, DirectiveEdit*> m_texts;
    QList<FieldBinding*> m_textBindings;
    QTabWidget* m_form;
    QComboBox* m_owner;
    Diagnostics m_problems;
};

} // namespace chancery::ui
