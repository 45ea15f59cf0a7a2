"""Times single calls of the cryptography package, for one turn at each line of input.

Arguments: sign or verify, the algorithm, its padding, and the length of a turn in nanoseconds.
The first line of output starts with ready, absent, unsupported or error.
"""
import platform
import sys
from time import perf_counter_ns

MESSAGE = bytes(range(32))
WARM_UP_NANOS = 100_000_000


def key_and_parameters(algorithm, padding_name):
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives.asymmetric import ec, padding, rsa

    family, size = algorithm.split("-")
    if family == "RSA":
        sha = hashes.SHA256()
        pad = padding.PSS(padding.MGF1(sha), 32) if padding_name == "PSS" else padding.PKCS1v15()
        return rsa.generate_private_key(65537, int(size)), (pad, sha)
    bits = int(size[1:])
    curve = {"P": "SECP%dR1", "K": "SECT%dK1", "B": "SECT%dR1"}[size[0]] % bits
    sha = hashes.SHA512() if bits > 511 else hashes.SHA384() if bits > 383 else hashes.SHA256()
    return ec.generate_private_key(getattr(ec, curve)()), (ec.ECDSA(sha),)


def turn(call, arguments, nanos):
    times = []
    end = perf_counter_ns() + nanos
    while not times or perf_counter_ns() < end:
        start = perf_counter_ns()
        call(*arguments)
        times.append(perf_counter_ns() - start)
    return times


def main(operation, algorithm, padding_name, turn_nanos):
    try:
        import cryptography
        from cryptography.exceptions import UnsupportedAlgorithm
    except ImportError:
        return print("absent")
    version = "cryptography " + cryptography.__version__
    try:
        key, parameters = key_and_parameters(algorithm, padding_name)
    except (AttributeError, UnsupportedAlgorithm):
        return print("unsupported", version)
    signature = key.sign(MESSAGE, *parameters)
    verify = key.public_key().verify
    verify(signature, MESSAGE, *parameters)
    work = {
        "sign": (key.sign, (MESSAGE, *parameters)),
        "verify": (verify, (signature, MESSAGE, *parameters)),
    }[operation]
    turn(*work, WARM_UP_NANOS)
    print("ready", version, "on Python", platform.python_version(), flush=True)
    while sys.stdin.readline():
        print(*turn(*work, int(turn_nanos)), flush=True)


try:
    main(*sys.argv[1:])
except Exception as error:
    print("error", repr(error))
