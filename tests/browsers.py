"""Debian's Chromium, Firefox and WebKit, each under Selenium. A missing one skips its tests."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.remote.command import Command
from selenium.webdriver.support.wait import WebDriverWait
from web import OFFLINE

PATIENCE = 30  # seconds
# Under Marionette, Firefox itself turns off its updates, its telemetry and most other traffic.
FIREFOX_SETTINGS = {
    "marionette.port": 0,
    "app.normandy.enabled": False,
    "network.proxy.type": 0,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def program(name):
    return shutil.which(name) or pytest.skip(f"no {name} on PATH")


def until(condition):
    return WebDriverWait(None, PATIENCE, poll_frequency=0.02).until(lambda _: condition())


@contextmanager
def running(*command, **keywords):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **keywords) as process:
        try:
            yield process
        finally:
            process.terminate()


def chromium(folder):
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for argument in ("--headless", "--no-sandbox", f"--user-data-dir={folder}", *OFFLINE):
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


@contextmanager
def webkit(folder):
    driver = program("WebKitWebDriver")
    with running(program("Xvfb"), "-displayfd", "1", stdout=subprocess.PIPE, text=True) as screen:
        display = screen.stdout.readline().strip()
        environment = os.environ | {"DISPLAY": f":{display}", "HOME": str(folder)}
        service = webdriver.WebKitGTKService(driver, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield browser


@contextmanager
def firefox(folder):
    settings = [f"user_pref({json.dumps(pair)[1:-1]});" for pair in FIREFOX_SETTINGS.items()]
    (folder / "user.js").write_text("\n".join(settings))
    command = program("firefox-esr"), "--headless", "--marionette", "--profile", folder
    port_file = folder / "MarionetteActivePort"
    with running(*command, env=os.environ | {"HOME": str(folder)}):
        port = until(lambda: port_file.exists() and port_file.read_text())
        with socket.create_connection(("127.0.0.1", int(port)), PATIENCE) as connection:
            yield webdriver.Remote(Marionette(connection), options=webdriver.FirefoxOptions())


class Marionette:
    """Carries Selenium's commands to Firefox, for which Debian has no geckodriver."""

    NAMES = {  # noqa: RUF012
        Command.NEW_SESSION: "NewSession",
        Command.GET: "Navigate",
        Command.REFRESH: "Refresh",
        Command.CLOSE: "CloseWindow",
        Command.SWITCH_TO_WINDOW: "SwitchToWindow",
        Command.W3C_ACTIONS: "PerformActions",
        Command.W3C_EXECUTE_SCRIPT: "ExecuteScript",
        Command.W3C_GET_WINDOW_HANDLES: "GetWindowHandles",
        Command.W3C_GET_CURRENT_WINDOW_HANDLE: "GetWindowHandle",
    }

    def __init__(self, connection):
        self.connection = connection
        self.replies = connection.makefile("rb")
        self.receive()  # a greeting

    def execute(self, command, parameters):
        if command == Command.NEW_SESSION:
            parameters = {}
        message = json.dumps([0, 1, f"WebDriver:{self.NAMES[command]}", parameters or {}])
        self.connection.sendall(f"{len(message)}:{message}".encode())
        _, _, error, result = self.receive()
        assert not error, error
        return result if isinstance(result, dict) and "value" in result else {"value": result}

    def receive(self):
        length = b""
        while (byte := self.replies.read(1)).isdigit():
            length += byte
        return json.loads(self.replies.read(int(length)))
