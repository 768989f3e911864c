"""The stand-in push service is itself right, and can fail."""

import pytest
from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives.asymmetric import ec
from py_vapid import Vapid

from tests.support.push import check_signature, decoded, decrypt

# The worked example of RFC 8291, section 5.
BODY = decoded(
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK"
    "6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
)
BROWSER_KEY = ec.derive_private_key(
    int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94")), ec.SECP256R1()
)
AUTH = decoded("BTBZMqHH6r4Tts7J_aSIgg")


def test_it_decrypts_the_rfcs_example_and_nothing_that_differs_from_it():
    assert decrypt(BODY, BROWSER_KEY, AUTH) == b"When I grow up, I want to be a watermelon"
    for body, auth in ((BODY[:-1] + b"\0", AUTH), (BODY, bytes(16))):
        with pytest.raises(InvalidTag):
            decrypt(body, BROWSER_KEY, auth)


def test_it_refuses_a_signature_that_is_forged_late_or_for_another_service():
    origin = "https://push.example"
    claims = {"aud": origin, "sub": "https://club.example", "exp": 100_000}
    signed, other = (
        Vapid(ec.generate_private_key(ec.SECP256R1())).sign(claims)["Authorization"] for _ in "ab"
    )
    key = signed.partition("k=")[2]
    check_signature(signed, key, origin, 90_000)
    with pytest.raises(InvalidSignature):
        check_signature(f"{other.partition('k=')[0]}k={key}", key, origin, 90_000)
    for wrong in ((other, key, origin, 90_000), (signed, key, "https://other.example", 90_000)):
        with pytest.raises(AssertionError, match="another"):
            check_signature(*wrong)
    for now_seconds in (0, 100_000):
        with pytest.raises(AssertionError, match="expired"):
            check_signature(signed, key, origin, now_seconds)
