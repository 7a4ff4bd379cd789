"""The page's own files, and what it may load. `serve` and a site have the same."""

from pathlib import Path

from ..report.writers.html import TEMPLATES

STATIC = Path(__file__).parent / "static"
TABLE_STYLES = TEMPLATES / "centering.css"
CONTENT_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'"
