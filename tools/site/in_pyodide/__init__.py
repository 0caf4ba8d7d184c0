"""Programs that the build runs under Pyodide."""
