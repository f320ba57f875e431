"""Python's side of the WebAssembly kernel, whose source is in the repository's `kernel/` folder."""
