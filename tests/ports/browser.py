"""A plain web host and a headless Chromium, for web_test.py."""

import http.server
import os
import shutil
import threading
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service


class Host:
    """Serves a folder on this machine, under a path of its own and with no special headers."""

    def __init__(self, site: Path):
        self.extra_files: dict[str, bytes] = {}
        self.missing: set[str] = set()
        self.rest_may_come = threading.Event()
        self.rest_may_come.set()
        host = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            def __init__(self, *arguments):
                super().__init__(*arguments, directory=site)

            def do_GET(self):
                name = self.path.removeprefix("/some/folder/").partition("?")[0]
                if name == "rest.pack":
                    host.rest_may_come.wait()
                if name.startswith("/") or name in host.missing:
                    self.send_error(404)
                elif name in host.extra_files:
                    self.send_response(200)
                    self.end_headers()
                    self.wfile.write(host.extra_files[name])
                else:
                    self.path = "/" + name
                    super().do_GET()

            def log_message(self, *_):
                pass

        self._server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self._server.server_port}/some/folder/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self.rest_may_come.set()
        self._server.shutdown()
        self._server.server_close()


def open_browser(downloads: Path, language: str = "en-US") -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "window-size=900,700", f"accept-lang={language}",
                 "autoplay-policy=document-user-activation-required"):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium does not start as root without it.
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads),
                                              "profile.default_content_setting_values.automatic_downloads": 1})
    browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    browser.set_script_timeout(600)
    return browser
