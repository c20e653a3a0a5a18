"""The scenes in other libraries. Each module needs the library that it is named for."""
