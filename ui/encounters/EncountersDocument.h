#pragma once

#include "core/encounters/journeys/Roller.h"
#include "ui/documents/OpenDocument.h"
#include "ui/encounters/TableChoices.h"

namespace chancery::ui {

/// A campaign, with the tables that it gives for the chosen die and conditions. Checking it and making them is one job.
class EncountersDocument : public OpenDocumentOf<encounters::Campaign> {
    Q_OBJECT

public:
    /// The setting that holds the die as it is typed.
    static constexpr char dieKey[] = "die";
    /// The one that holds the name of the location to show.
    static constexpr char locationKey[] = "location";
    static constexpr char filterKey[] = "where";
    static constexpr char overflowKey[] = "overflow";

    struct Calculation {
        encounters::EncounterRoller roller{encounters::TableSet()}; ///< With the last tables that could be made.
        QString staleReason;                                        ///< Empty while they are up to date.
        QStringList tagNames;
        Diagnostics problems; ///< All of them, for marking cells. The document lists those of one kind as one.
    };

    EncountersDocument();

    const Calculation& calculation() const { return m_calculation; }
    TableChoices choices() const;
    /// Returns what was left out.
    Diagnostics add(const encounters::Campaign& more, const QString& undoText);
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

    static Outcome calculate(const encounters::Campaign& campaign, encounters::Places places,
                             const TableChoices& choices);
    void adopt(const Outcome& outcome);
    void followSetting(const QString& key);

    Calculation m_calculation;
    std::optional<encounters::Campaign> m_asRead; ///< While the files are as they were read, with their row numbers.
    Diagnostics m_acceptedLosses;                 ///< Of saving where it was last saved.
    JobRunner m_calculating;
};

} // namespace chancery::ui
