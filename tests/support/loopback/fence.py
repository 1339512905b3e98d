"""`python fence.py PORT MODULE ARGUMENT...` is `python -m MODULE ARGUMENT...`, able to reach only that port.

Settings alone would not do: a bot that misread them would fall back on discord.py's own addresses.
"""

import runpy
import sys


def audit_uvloop():
    """uvloop connects and looks names up in C, unseen by audit hooks. This has it raise the usual events."""
    from uvloop import Loop

    connect, connect_socket, look_up = Loop.create_connection, Loop.sock_connect, Loop.getaddrinfo

    def create_connection(loop, factory, host=None, port=None, **options):
        # A socket that is handed in was checked when it was connected.
        if options.get("sock") is None:
            sys.audit("socket.connect", None, (host, port))
        return connect(loop, factory, host, port, **options)

    def sock_connect(loop, sock, address):
        sys.audit("socket.connect", sock, address)
        return connect_socket(loop, sock, address)

    def getaddrinfo(loop, host, port, **options):
        sys.audit("socket.getaddrinfo", host, port)
        return look_up(loop, host, port, **options)

    Loop.create_connection, Loop.sock_connect, Loop.getaddrinfo = create_connection, sock_connect, getaddrinfo


def main():
    _, port, module, *arguments = sys.argv

    def refuse_elsewhere(event, details):
        if event == "socket.connect":
            address = details[1]
            # On Windows, asyncio wakes itself through a loopback port of its own.
            if address[0] != "127.0.0.1" or (address[1] != int(port) and sys.platform != "win32"):
                raise PermissionError(f"only the loopback Discord may be reached, not {address}")
        elif event in ("socket.getaddrinfo", "socket.gethostbyname") and details[0] != "127.0.0.1":
            raise PermissionError(f"only the loopback Discord may be reached, not {details[0]}")

    sys.addaudithook(refuse_elsewhere)
    if sys.platform != "win32":
        audit_uvloop()
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
