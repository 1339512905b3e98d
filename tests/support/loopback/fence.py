"""`python fence.py PORT MODULE ARGUMENT...` is `python -m MODULE ARGUMENT...`, able to reach only that port.

Settings alone would not do: a bot that misread them would fall back on discord.py's own addresses.
"""

import runpy
import sys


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
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
