"""The server: pages, a small JSON API, and a socket for each table."""
