find_plain_library(zip zip.h)
