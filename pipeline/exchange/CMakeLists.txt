find_package(pugixml REQUIRED)
find_library(XQ_GETTEXT_PO gettextpo REQUIRED)
xq_library(xq_exchange xq_workbench pugixml::pugixml "${XQ_GETTEXT_PO}")
