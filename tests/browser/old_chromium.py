"""Shows an address in Qt 5's browser engine, which is Chromium 87. It needs Debian's own Python."""

import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

application = QApplication(["chromium", "--no-sandbox", "--disable-gpu"])
view = QWebEngineView()
assert "Chrome/87." in view.page().profile().httpUserAgent()
view.resize(1000, 800)
view.load(QUrl(sys.argv[1]))
view.show()
application.exec_()
