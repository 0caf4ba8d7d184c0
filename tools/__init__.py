"""Scripts for running and maintaining a checkout. They are not part of the installed package."""
