; A double click opens Chancery's own files. For files that games and other editors own, it only joins "Open with".

!macro AddOffer extension
    WriteRegStr SHCTX "Software\Classes\${extension}\OpenWithProgids" "Chancery.Document" ""
!macroend

!macro RemoveOffer extension
    DeleteRegValue SHCTX "Software\Classes\${extension}\OpenWithProgids" "Chancery.Document"
    DeleteRegKey /ifempty SHCTX "Software\Classes\${extension}\OpenWithProgids"
!macroend

!macro AddOwn extension
    !insertmacro AddOffer ${extension}
    WriteRegStr SHCTX "Software\Classes\${extension}" "" "Chancery.Document"
!macroend

!macro RemoveOwn extension
    !insertmacro RemoveOffer ${extension}
    ReadRegStr $0 SHCTX "Software\Classes\${extension}" ""
    StrCmp $0 "Chancery.Document" 0 +2
    DeleteRegValue SHCTX "Software\Classes\${extension}" ""
!macroend

!macro AddProgram
    WriteRegStr SHCTX "Software\Classes\Chancery.Document" "" "Chancery document"
    WriteRegStr SHCTX "Software\Classes\Chancery.Document\DefaultIcon" "" "$INSTDIR\chancery.exe,0"
    WriteRegStr SHCTX "Software\Classes\Chancery.Document\shell\open\command" "" '"$INSTDIR\chancery.exe" "%1"'
!macroend

!macro RemoveProgram
    DeleteRegKey SHCTX "Software\Classes\Chancery.Document"
!macroend

; `change` is Add or Remove.
!macro ChangeAssociations change
    !insertmacro ${change}Program
    !insertmacro ${change}Own .rooms
    !insertmacro ${change}Own .room
    !insertmacro ${change}Own .bingo
    !insertmacro ${change}Offer .ccl
    !insertmacro ${change}Offer .c2m
    !insertmacro ${change}Offer .c2g
    !insertmacro ${change}Offer .xsb
    !insertmacro ${change}Offer .sok
    !insertmacro ${change}Offer .slc
    !insertmacro ${change}Offer .json
    !insertmacro ${change}Offer .csv

    !define /redef SHCNE_ASSOCCHANGED 0x08000000
    System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend
