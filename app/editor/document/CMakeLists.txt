scrim_internal_library(document
  arrivals.cpp asset_store.cpp autosave.cpp document.cpp file_kind.cpp history.cpp jobs.cpp notice.cpp opening.cpp
  reloading.cpp saving.cpp watch.cpp)
target_include_directories(scrim_document PUBLIC "${scrim_SOURCE_DIR}/app")
target_link_libraries(scrim_document PUBLIC scrim::stage scrim::look scrim::json Threads::Threads PRIVATE fmt::fmt)
