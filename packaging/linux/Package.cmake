set(here ${CMAKE_CURRENT_LIST_DIR})
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS chancery chancery-cli chancery-script)
install(FILES ${here}/chancery.desktop DESTINATION ${data}/applications)
install(FILES ${here}/org.chancery.Chancery.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${here}/mime.xml DESTINATION ${data}/mime/packages RENAME chancery.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/chancery.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${here}/chancery.1 ${here}/chancery-cli.1 ${here}/chancery-script.1
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/chancery-cli.bash DESTINATION ${data}/bash-completion/completions RENAME chancery-cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/examples DESTINATION ${data}/chancery)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${data}/doc/chancery)
install(FILES ${PROJECT_SOURCE_DIR}/docs/licences.md DESTINATION ${data}/doc/chancery RENAME copyright)

# The project has no mail address, so the maintainer is whoever builds the package, in Debian's own variables.
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
    set(CPACK_PACKAGE_CONTACT "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
else()
    set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
    install(FILES ${here}/lintian-overrides DESTINATION ${data}/lintian/overrides RENAME chancery)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${here}/FinishStaging.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio for games of chance and puzzles")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Generate the hardest sokoban rooms, design Bingosync goal lists, make
encounter tables, roll dice with exact odds, and grow seeded mazes and worlds.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not found among the linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "tworld")
