add_executable(first_contact first_contact.c)
target_link_libraries(first_contact PRIVATE glblas::glblas)
add_test(NAME example.first_contact COMMAND first_contact)
