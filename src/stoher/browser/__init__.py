"""The host that runs inside a browser, for the static site. docs/site.md explains how its parts fit.

The Python here runs in a worker, under Pyodide. `scripts/` has the shell, that worker and the service worker.
The files in `static/` are laid over `web/static`.
"""
