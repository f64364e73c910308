"""A phone for the long night: it keeps its cookie, and finds the daemon again after every kill."""

import asyncio
import itertools
import time
from contextlib import suppress

import aiohttp

PATIENCE_S = 20


async def until(holds, what):
    deadline = time.monotonic() + PATIENCE_S
    while not holds():
        assert time.monotonic() < deadline, f"stuck waiting for {what}"
        await asyncio.sleep(0.005)


class Phone:
    def __init__(self, port):
        self.view = self.pairing = None
        self._url = f"http://127.0.0.1:{port}"
        self._session = None
        self._socket, self._answers, self._ids = None, {}, itertools.count()
        self.task = asyncio.create_task(self._stay_connected())

    async def send(self, **message):
        await until(lambda: self.view, "a phone to reconnect")
        await self._socket.send_json(message)

    async def join(self, code, name):
        async with self._session.post(f"{self._url}/join", json={"code": code, "name": name}) as answer:
            assert answer.ok, await answer.text()
        await until(lambda: self.view and self.view.get("you"), "a seat")

    async def do(self, *command):
        """Send it until it is not too late, as a player would."""
        while True:
            await asyncio.sleep(0.06)  # under the server's rate limit
            await until(lambda: self.view, "a phone to reconnect")
            number = str(next(self._ids))
            await self.send(type="do", id=number, step=self.view["step"], command=command)
            await until(lambda number=number: number in self._answers, f"an answer to {command}")
            refused = self._answers.pop(number)
            if not refused:
                return
            assert "Too late" in refused, f"{command}: {refused}"

    async def _stay_connected(self):
        # aiohttp calls a jar unsafe if it keeps the cookies of a numeric address.
        async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as session:
            self._session = session
            while True:
                with suppress(aiohttp.ClientError, OSError):
                    await self._listen(session)
                self.view = None
                await asyncio.sleep(0.1)

    async def _listen(self, session):
        await session.post(f"{self._url}/hello")
        async with session.ws_connect(f"{self._url}/ws", origin=self._url) as self._socket:
            async for frame in self._socket:
                if frame.type == aiohttp.WSMsgType.ERROR:
                    return
                message = frame.json()
                if message["type"] == "view":
                    self.view = message["view"]
                elif message["type"] == "done":
                    self._answers[message["id"]] = message["refused"]
                elif message["type"] == "pairing":
                    self.pairing = message["state"]
