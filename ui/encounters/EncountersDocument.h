#pragma once

#include "core/encounters/Tables.h"
#include "ui/documents/OpenDocument.h"

namespace chancery::ui {

/// A campaign, with the tables that it gives for the chosen die and conditions. Checking it and making them is one job.
class EncountersDocument : public OpenDocumentOf<encounters::Campaign> {
    Q_OBJECT

public:
    /// The setting that holds the die as it is typed.
    static constexpr char dieKey[] = "die";
    /// The one that holds the name of the location to show.
    static constexpr char locationKey[] = "location";

    struct Calculation {
        encounters::TableSet tables; ///< The last that could be made.
        QString staleReason;         ///< Empty while they are up to date.
        QStringList tagNames;
    };

    EncountersDocument();

    const Calculation& calculation() const { return m_calculation; }
    /// As it is typed; empty while each location is on its own die.
    QString die() const;
    /// Without a value or an error for an empty text.
    static Result<encounters::TableDie> parseDie(const QString& text);
    /// Returns what was left out.
    Diagnostics add(const encounters::Campaign& more, const QString& undoText);
    QStringList conditions() const;
    void setConditions(const QStringList& names);

    void startNew() override;
    bool ownsFile(const QString& path) const override;
    QList<FormatInfo> saveFormats() const override;
    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override;

signals:
    void calculated();

protected:
    void check() override;
    void didRead() override;
    void didSave() override;

private:
    struct Outcome;

    static Outcome calculate(const encounters::Campaign& campaign, encounters::Places places, QStringList active,
                             const QString& dieText);
    void adopt(const Outcome& outcome);
    void followSetting(const QString& key);

    Calculation m_calculation;
    std::optional<encounters::Campaign> m_asRead; ///< While the files are as they were read, with their row numbers.
    Diagnostics m_acceptedLosses;                 ///< Of saving where it was last saved.
    JobRunner m_calculating;
};

} // namespace chancery::ui
