compile_library(pugixml::pugixml HEADERS src SOURCES src/pugixml.cpp DEFINE PUGIXML_NO_XPATH)
