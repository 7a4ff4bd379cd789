"""The browser workbench. It shows what the public API finds, and decides nothing itself."""
