"""What the session and the page say to each other, declared once.

mypy checks the session against these types, and the build turns them into the TypeScript against which the view is
checked (`scripts/write_protocol.py`). Nothing here runs in the page.
"""
