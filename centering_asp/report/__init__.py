"""Shows results. A function in `views/` turns a result into `blocks`, and each of `writers/` sets any blocks."""
