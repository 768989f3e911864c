"""A stand-in for every push service, and for the browsers behind them. It opens no connection.

It follows RFCs 8030, 8291 and 8292 by itself, and shares no code with the room, py-vapid or http-ece.

    service = PushService()
    with running_room(database, push_transport=service) as url:   # LiveRoom takes it too
        phone = service.subscribe(Client(url))
        ...
        phone.next_push()["page"]
"""

import asyncio
import hmac
import json
import queue
import re
import secrets
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from concurrent.futures import Future

import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

CHROME, SAFARI = "fcm.googleapis.com", "web.push.apple.com"

_CURVE = ec.SECP256R1()
_MAX_BODY_BYTES = 4096


def encoded(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def decoded(text):
    return urlsafe_b64decode(text + "=" * (-len(text) % 4))


def _public_bytes(private_key):
    return private_key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def _hkdf(salt, secret, info, length):
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\x01", "sha256")[:length]


def decrypt(body, private_key, auth):
    """RFC 8291: a header, and then one record."""
    salt, record_size, sender, record = body[:16], int.from_bytes(body[16:20]), body[21:86], body[86:]
    assert body[20] == len(sender), "the key id is not the sender's public key"
    assert len(record) <= record_size, "there is more than one record"
    shared = private_key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, sender))
    secret = _hkdf(auth, shared, b"WebPush: info\0" + _public_bytes(private_key) + sender, 32)
    key = _hkdf(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
    nonce = _hkdf(salt, secret, b"Content-Encoding: nonce\0", 12)
    padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
    assert padded.endswith(b"\x02"), "the last record has no delimiter"
    return padded[:-1]


def check_signature(authorization, server_key, origin, now_seconds):
    """RFC 8292. `server_key` is the one that the browser subscribed with."""
    header, claims, signature, key = re.fullmatch(
        r"vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)", authorization
    ).groups()
    assert key == server_key, "it is signed with another key"
    assert json.loads(decoded(header))["alg"] == "ES256"
    raw = decoded(signature)
    assert len(raw) == 64
    ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, decoded(key)).verify(
        encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:])),
        f"{header}.{claims}".encode(),
        ec.ECDSA(SHA256()),
    )
    claimed = json.loads(decoded(claims))
    assert claimed["aud"] == origin, "it is meant for another service"
    assert now_seconds < claimed["exp"] <= now_seconds + 24 * 3600, "it has expired, or lasts over a day"
    assert claimed["sub"].startswith(("https://", "mailto:"))


class Device:
    """One browser's subscription. The service gives its `answers` before it accepts a push."""

    def __init__(self, server_key, host):
        self.server_key = server_key
        self.private_key = ec.generate_private_key(_CURVE)
        self.auth = secrets.token_bytes(16)
        self.endpoint = f"https://{host}/push/{secrets.token_urlsafe(24)}"
        self.answers = []
        self.requests = []
        self.pushes = queue.Queue()

    @property
    def subscription(self):
        """As `PushSubscription.toJSON()` gives it."""
        keys = {"p256dh": encoded(_public_bytes(self.private_key)), "auth": encoded(self.auth)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def keep_silent(self):
        """The next request gets no reply, until the function that this returns is called."""
        self.answers.append(reply := Future())
        return lambda: reply.set_result(httpx.Response(201))

    def next_push(self):
        """Waits for it, and returns its JSON. A push that broke the RFCs raises here."""
        push = self.pushes.get(timeout=60)
        if isinstance(push, Exception):
            raise push
        return push


class PushService(httpx.AsyncBaseTransport):
    """`clock` gives milliseconds, and must be the room's. `requests` has all that the room sent anywhere."""

    def __init__(self, clock=lambda: time.time() * 1000):
        self._clock = clock
        self._devices = {}
        self.requests = []

    def new_device(self, server_key, host=CHROME):
        device = Device(server_key, host)
        self._devices[device.endpoint] = device
        return device

    def subscribe(self, client, host=CHROME):
        """A new device, for this `Client`'s sign-in."""
        device = self.new_device(client.ok("GET", "/me/push")["key"], host)
        client.ok("PUT", "/me/push/subscription", **device.subscription)
        return device

    async def handle_async_request(self, request):
        self.requests.append(request)
        if (device := self._devices.get(str(request.url))) is None:
            return httpx.Response(404)
        device.requests.append(request)
        if device.answers:
            answer = device.answers.pop(0)
            return await asyncio.wrap_future(answer) if isinstance(answer, Future) else answer
        try:
            device.pushes.put(self._read(request, await request.aread(), device))
        except Exception as fault:
            device.pushes.put(fault)
            return httpx.Response(400)
        return httpx.Response(201)

    def _read(self, request, body, device):
        headers = request.headers
        assert (request.method, headers["content-encoding"]) == ("POST", "aes128gcm")
        assert headers["ttl"].isdecimal()
        assert headers.get("urgency", "normal") in ("very-low", "low", "normal", "high")
        assert re.fullmatch(r"[A-Za-z0-9_-]{1,32}", headers.get("topic", "none"))
        assert len(body) <= _MAX_BODY_BYTES
        origin = f"https://{request.url.host}"
        check_signature(headers["authorization"], device.server_key, origin, self._clock() / 1000)
        return json.loads(decrypt(body, device.private_key, device.auth))
