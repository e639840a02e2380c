"""The static site: the same server, run by Pyodide in a browser's worker."""
