#pragma once

#include "ui/worlds/file/TemplateFile.h"

#include <QScrollArea>

class QComboBox;
class QFormLayout;

namespace chancery::ui {

/// The title of a world and the settings of its maze and open world.
class WorldSettings : public QScrollArea {
    Q_OBJECT

public:
    explicit WorldSettings(TemplateDocument& document);

    /// Focuses the field of this path; false if there is none here.
    bool goTo(const JsonPath& path);

private:
    /// `toField` and `fromField` convert between the value at `path` and what the field holds.
    template <class Field, class ToField, class FromField>
    void addRow(const QString& title, const JsonPath& path, Field* field, ToField toField, FromField fromField);
    void addSection(const QString& title);
    void addText(const QString& title, const JsonPath& path);
    void addNumber(const QString& title, const JsonPath& path, int most, int usual, const QString& suffix = {});
    void addTemplateChoice(const QString& title, const JsonPath& path, const QString& none);
    void offerTemplates(QComboBox* field, const QString& none) const;
    void addThresholds(const QString& section);
    void addLanguage();
    void addDraws();

    TemplateDocument& m_document;
    QFormLayout* m_form;
    QHash<JsonPath, QWidget*> m_fields;
};

} // namespace chancery::ui
