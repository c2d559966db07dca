"""This computer's addresses on its networks, from the operating system. No packet is sent."""

import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Address


def own_addresses() -> list[str]:
    """The likeliest to be the hall's Wi-Fi comes first."""
    return ranked(_of_interfaces())


def ranked(addresses: list[str]) -> list[str]:
    """Routers and hotspots mostly hand out 192.168 and 10, while containers take 172.

    >>> ranked(["127.0.0.1", "172.17.0.1", "169.254.3.4", "10.0.0.7", "192.168.1.20"])
    ['192.168.1.20', '10.0.0.7', '172.17.0.1', '169.254.3.4']
    """

    def rank(text: str) -> tuple[bool, ...]:
        address = IPv4Address(text)
        usual = text.startswith("192.168."), text.startswith("10."), address.is_private
        return address.is_link_local, *(not each for each in usual)

    return sorted(
        (each for each in set(addresses) if not IPv4Address(each).is_loopback),
        key=lambda each: (rank(each), each),
    )


if sys.platform == "win32":

    def _of_interfaces() -> list[str]:
        # Windows answers for its own name from its list of adapters.
        with suppress(OSError):
            return socket.gethostbyname_ex(socket.gethostname())[2]
        return []

else:
    from fcntl import ioctl

    # SIOCGIFFLAGS and SIOCGIFADDR, which have other numbers on macOS and the BSDs.
    _FLAGS, _ADDRESS = (0x8913, 0x8915) if sys.platform == "linux" else (0xC0206911, 0xC0206921)
    _TUNNEL, _RUNNING = 0x10, 0x40

    def _of_interfaces() -> list[str]:
        found = []
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                request = struct.pack("16s24x", name.encode())
                with suppress(OSError):  # It has no address.
                    (flags,) = struct.unpack_from("H", ioctl(handle, _FLAGS, request), 16)
                    if flags & _RUNNING and not flags & _TUNNEL:
                        found.append(socket.inet_ntoa(ioctl(handle, _ADDRESS, request)[20:24]))
        return found
