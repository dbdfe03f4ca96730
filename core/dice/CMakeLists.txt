chancery_library(core_dice PCH core
    SOURCES Bounds.cpp Dialect.cpp Draws.cpp Expression.cpp Fraction.cpp Modifiers.cpp Odds.cpp Parser.cpp RollBook.cpp
            RolledPool.cpp Roller.cpp
            notation/Arrangement.cpp notation/Builder.cpp notation/Checks.cpp notation/Comments.cpp notation/Grammar.cpp
            notation/Lexer.cpp notation/ModifierReader.cpp notation/OtherReadings.cpp notation/Reading.cpp
            notation/Repairs.cpp notation/Spellings.cpp
            odds/DieWalk.cpp odds/Distribution.cpp odds/Fourier.cpp odds/KeptDice.cpp odds/Mean.cpp odds/PoolBounds.cpp
            odds/PoolOdds.cpp odds/Stages.cpp odds/Thresholds.cpp odds/TreeOdds.cpp odds/WholePools.cpp
            questions/AttackOdds.cpp questions/Questions.cpp
    PUBLIC core_random core_sheets)
