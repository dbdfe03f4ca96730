# CPack runs this on the staged files. Debian wants a changelog, and wants it and the man pages compressed.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${share}/doc/chancery/changelog" "chancery (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from source. The project's changes are in its git history.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")

file(GLOB pages "${share}/man/man1/*.1")
execute_process(COMMAND gzip -9n ${pages} "${share}/doc/chancery/changelog" COMMAND_ERROR_IS_FATAL ANY)
