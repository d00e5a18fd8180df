"""The addresses by which a site and its server name each other."""

from urllib.parse import urlsplit

from netforge.core.errors import InputError

USUAL_PORTS = {"http": 80, "https": 443}
OWN_SERVER = "./"  # the address of a server that sends the pages too


def origin_of(address: str, name: str = "origin") -> str:
    """Return the scheme, host and port of a web address, spelt as a browser sends them."""
    try:
        parts = urlsplit(str(address).strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        is_plain = parts.username is None and not any(sign in host for sign in "* ,")
        if parts.scheme in USUAL_PORTS and host and is_plain:
            host = f"[{host}]" if ":" in host else host
            ending = "" if port in (None, USUAL_PORTS[parts.scheme]) else f":{port}"
            return f"{parts.scheme}://{host}{ending}"
    except ValueError:
        pass
    raise InputError(f"{name} {address!r:.80} is not a web address such as https://example.org")


def server_address(address: str) -> str:
    """Return the address under which a server's `api/` lies, with a final slash.

    / is the site's own.
    """
    if address in ("/", OWN_SERVER):
        return OWN_SERVER
    return f"{origin_of(address, 'server')}{urlsplit(address.strip()).path.rstrip('/')}/"
