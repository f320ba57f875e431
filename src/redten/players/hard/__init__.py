"""Hard, which needs the kernel. It is a package of its own so that the page can fetch it after the first hand."""
