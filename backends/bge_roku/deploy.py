"""Sideloads a channel through the installer page of a Roku in developer mode."""

from __future__ import annotations

import html
import json
import re
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import requests
from requests.auth import HTTPDigestAuth

from bge_core import BadValueError, BgeError

_USER = "rokudev"
_CONNECT_SECONDS = 10
# A device compiles the channel before it replies.
_REPLY_SECONDS = 150
_NEEDS_UPDATE_CHECK = 577
_ADDRESS = re.compile(r"(?:[\w-]+(?:\.[\w-]+)*\.?|\[[0-9a-fA-F:.]+\])(?::([0-9]{1,5}))?", re.ASCII)
_QUOTED = r"'((?:\\.|[^'\\])*)'"
_SCRIPT_MESSAGE = re.compile(
    rf"'Set message type',\s*{_QUOTED}\s*\)\s*\.trigger\(\s*'Set message content',\s*{_QUOTED}"
)
_JSON_MESSAGES = re.compile(rf"JSON\.parse\(\s*{_QUOTED}\s*\)")
_RED_TEXT = re.compile(r"<font color=\"red\">(.*?)</font>", re.DOTALL | re.IGNORECASE)
_FAILURE = "Install Failure"
_IDENTICAL = "Identical to previous version"
_SUCCESS = "Install Success"


class DeployError(BgeError):
    """A device that could not be reached, or that refused the channel."""


class Device:
    """A Roku at HOST or HOST:PORT."""

    def __init__(self, address: str) -> None:
        match = _ADDRESS.fullmatch(address)
        if match is None or not 0 < int(match[1] or 80) < 65536:
            # Not repeated, because a URL may have a password in it.
            raise BadValueError(
                "--host takes a name or an address, and perhaps :PORT, with no http:// or path. "
                "A Roku shows its address under Settings > Network > About."
            )
        self._address = address

    def install(self, channel: bytes, password: str) -> bool:
        """Upload a zip, which the device then starts. Return False if it had this one already."""
        with requests.Session() as session:
            # No proxy, and no password from .netrc.
            session.trust_env = False
            session.auth = HTTPDigestAuth(_USER, password)
            # This fetches the challenge, so that the zip is not sent just to be turned away.
            self._request(session, "GET")
            page = self._upload(session, "Replace", channel)
            # With nothing to replace, a device may want to be told to install.
            if not any(verdict in page for verdict in (_SUCCESS, _IDENTICAL, _FAILURE)):
                page = self._upload(session, "Install", channel)
        return self._verdict(page)

    def _upload(self, session: requests.Session, action: str, channel: bytes) -> str:
        files = {"archive": ("channel.zip", channel, "application/zip")}
        reply = self._request(session, "POST", data={"mysubmit": action}, files=files)
        page = reply.content.decode(errors="replace")
        if _FAILURE not in page:
            self._check_status(reply)
        return page

    def _request(self, session: requests.Session, method: str, **body: Any) -> requests.Response:
        try:
            return session.request(
                method,
                f"http://{self._address}/plugin_install",
                timeout=(_CONNECT_SECONDS, _REPLY_SECONDS),
                allow_redirects=False,
                **body,
            )
        except requests.ReadTimeout:
            raise DeployError(
                f"{self._address} did not reply within {_REPLY_SECONDS} s. Try restarting it."
            ) from None
        except (KeyError, TypeError):
            raise self._not_a_roku("a malformed request for a password") from None
        except (requests.RequestException, ValueError) as error:
            raise DeployError(
                f"Cannot reach {self._address}: {_root_cause(error)}. Check the address, and that "
                "the Roku is on, in developer mode and on this network."
            ) from None

    def _check_status(self, reply: requests.Response) -> None:
        if (
            reply.status_code == HTTPStatus.UNAUTHORIZED
            and "Authorization" in reply.request.headers
        ):
            raise DeployError(
                f"{self._address} refused the password. Give the one that was chosen when "
                "developer mode was turned on."
            )
        if reply.status_code == _NEEDS_UPDATE_CHECK:
            raise DeployError(
                f"{self._address} takes no channel until it has checked for updates. Choose "
                "Settings > System > Software update > Check now on it, and try again."
            )
        if reply.status_code != HTTPStatus.OK:
            raise self._not_a_roku(f"HTTP status {reply.status_code}")

    def _verdict(self, page: str) -> bool:
        if _IDENTICAL in page:
            return False
        if _SUCCESS in page and _FAILURE not in page:
            return True
        if errors := _errors_in(page):
            said = "".join(f"\n  {line}" for error in errors for line in error.splitlines())
            raise DeployError(f"{self._address} refused the channel:{said}")
        if _FAILURE in page:
            raise DeployError(
                f"{self._address} refused the channel. Its console, on port 8085, may say why."
            )
        raise self._not_a_roku("a page that does not say whether the channel was installed")

    def _not_a_roku(self, reply: str) -> DeployError:
        return DeployError(
            f"{self._address} replied with {reply}. Check that it is a Roku in developer mode."
        )


def _errors_in(page: str) -> list[str]:
    """Return the page's error messages, from its script or else from the older red text."""
    errors = [_unescape(text) for kind, text in _SCRIPT_MESSAGE.findall(page) if kind == "error"]
    for literal in _JSON_MESSAGES.findall(page):
        # The page has other JSON too.
        with suppress(ValueError, LookupError, TypeError):
            messages = json.loads(_unescape(literal))["messages"]
            errors += [str(each["text"]) for each in messages if each["type"] == "error"]
    texts = [html.unescape(text).strip() for text in errors or _RED_TEXT.findall(page)]
    # Control characters would act on the user's terminal.
    return [re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "", text) for text in texts if text]


def _unescape(literal: str) -> str:
    return re.sub(r"\\(.)", lambda match: "\n" if match[1] == "n" else match[1], literal)


def _root_cause(error: BaseException) -> str:
    while cause := error.__cause__ or error.__context__:
        error = cause
    return getattr(error, "strerror", None) or str(error).rstrip(".")
