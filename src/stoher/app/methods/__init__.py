"""The application's methods, a group to a file. `Application` puts them together."""
