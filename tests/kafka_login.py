"""Asks a Kafka listener whom it serves. By hand, because librdkafka can't talk to a controller."""

import socket
import struct

_SASL_HANDSHAKE, _DESCRIBE_ACLS, _SASL_AUTHENTICATE = 17, 29, 36
_ANY_ACL = struct.pack(">bhbhhbb", 1, -1, 1, -1, -1, 1, 1)


def serves(port, password=None):
    """Whether the listener on this loopback port answers a client that has this password."""
    requests = [(_DESCRIBE_ACLS, _ANY_ACL)]  # Brokers and controllers both know this one.
    if password is not None:
        login = f"\0er\0{password}".encode()
        requests[:0] = [
            (_SASL_HANDSHAKE, struct.pack(">h", 5) + b"PLAIN"),
            (_SASL_AUTHENTICATE, struct.pack(">i", len(login)) + login),
        ]
    with socket.create_connection(("127.0.0.1", port), 60) as link, link.makefile("rb") as answers:
        try:
            for key, body in requests:
                request = struct.pack(">hhih", key, 1, 0, 0) + body
                link.sendall(struct.pack(">i", len(request)) + request)
                if not (size := answers.read(4)):
                    return False
                answers.read(int.from_bytes(size))
        except ConnectionError:
            return False
    return True


def listening_ports(daemon):
    """Every port that a daemon has open, whatever its settings say."""
    links = [link for process in daemon.processes() for link in process.net_connections()]
    return sorted(link.laddr.port for link in links if link.status == "LISTEN")


def assert_demands(password, ports):
    """Each of the listeners serves a client with the password, and no other."""
    outcomes = [[serves(port, given) for given in (None, "", "wrong", password)] for port in ports]
    assert outcomes == [[False, False, False, True]] * len(ports)
