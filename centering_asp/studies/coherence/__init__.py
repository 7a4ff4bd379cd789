"""The entity grid, and the coherence of a text and of its reorderings."""
