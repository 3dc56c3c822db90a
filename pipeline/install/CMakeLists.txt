xq_library(xq_install xq_analysis)
file(RELATIVE_PATH template_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/xqpack/project")
target_compile_definitions(xq_install PRIVATE XQ_TEMPLATE_FROM_PROGRAM="${template_from_program}")

set(project_folders strings fonts art mml engine rom .vscode)
list(TRANSFORM project_folders PREPEND "${PROJECT_SOURCE_DIR}/")
install(DIRECTORY ${project_folders} DESTINATION "${CMAKE_INSTALL_DATADIR}/xqpack/project")

# A program that is not installed finds the checkout at the same place.
cmake_path(APPEND CMAKE_RUNTIME_OUTPUT_DIRECTORY "${template_from_program}" OUTPUT_VARIABLE template)
cmake_path(NORMAL_PATH template)
file(MAKE_DIRECTORY "${template}")
foreach(folder IN LISTS project_folders)
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK "${folder}" "${template}/${name}" SYMBOLIC)
endforeach()
