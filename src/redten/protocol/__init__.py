"""The contract between Python and the page: commands, screens, and requests for I/O. It imports only the rules.

mypy checks Python against these types, and the build turns them into the TypeScript against which the page is checked
(`scripts/write_protocol.py`). Nothing here runs in the page.
"""
