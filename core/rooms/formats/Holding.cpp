#include "core/rooms/formats/Holding.h"

#include "core/common/Format.h"
#include "core/common/Text.h"
#include "core/common/Tr.h"

namespace chancery::rooms {

Diagnostics lossesOf(const Level& level, const QString& formatName, int lackedParts) {
    SearchSettings settings = level.search;
    const bool hasFinish = settings.finish != SearchSettings::Finish::Usual;
    settings.clearFinish();
    if (formatName == u"C2M") // Its game has the rules.
        settings.rules = RuleSet::Standard;
    Diagnostics found;
    const auto lose = [&](bool isLost, const QString& what) {
        if (isLost)
            found << lossWarning(cannotHold(formatName, what).cause);
    };
    lose((lackedParts & AuthorPart) && !level.author.isEmpty(), Tr::tr("the author"));
    lose((lackedParts & HintPart) && !level.hint.isEmpty(), Tr::tr("the hint"));
    lose((lackedParts & PasswordPart) && !level.password.isEmpty(), Tr::tr("the password"));
    lose((lackedParts & TimePart) && level.seconds != 0, Tr::tr("the time limit"));
    lose((lackedParts & ChipsPart) && level.chips != 0, Tr::tr("the number of chips needed"));
    lose((lackedParts & CloneWiresPart) && !level.cloneWires.isEmpty(), Tr::tr("links to clone machines"));
    lose((lackedParts & FinishPart) && hasFinish, Tr::tr("the finish marker"));
    lose(settings != SearchSettings(), Tr::tr("search settings"));
    // A solution has a file of its own, so this is no reason to refuse a save.
    if ((lackedParts & SolutionPart) && level.hasFreshSolution())
        found << Diagnostic::warning(
            "solution-apart", Tr::tr("%1 cannot hold the solution; export it, or save a Chancery set").arg(formatName));
    return found;
}

Diagnostic cannotHold(const QString& formatName, const QString& what) {
    return Diagnostic::error("cannot-hold", Tr::tr("%1 cannot hold %2").arg(formatName, what));
}

Diagnostics abridged(Diagnostics diagnostics) {
    constexpr qsizetype mostKept = 50;
    if (diagnostics.size() <= mostKept)
        return diagnostics;
    std::ranges::stable_sort(diagnostics, {}, &Diagnostic::severity);
    Diagnostic rest = diagnostics[mostKept];
    rest.cause = Tr::tr("%1; %n more problem(s) not listed", nullptr, static_cast<int>(diagnostics.size() - mostKept))
                     .arg(rest.cause);
    return diagnostics.first(mostKept - 1) << rest;
}

Diagnostic setTooLarge() {
    return Diagnostic::error("too-large",
                             Tr::tr("the set has more than %L1 squares in all; split it").arg(mostSetSquares));
}

QString zeroEndedText(const QByteArray& bytes) {
    return fromWindows1252(bytes.left(bytes.contains('\0') ? bytes.indexOf('\0') : bytes.size()));
}

Result<QByteArray> zeroEndedBytes(const QString& text, const QString& formatName, const QString& field) {
    const std::optional<QByteArray> bytes = encodeText(text, Encoding::Windows1252);
    if (!bytes || bytes->contains('\0'))
        return cannotHold(formatName, Tr::tr("%1, which has characters that Windows-1252 lacks").arg(field));
    return *bytes + '\0';
}

} // namespace chancery::rooms
