"""Where the command starts."""

import os
import signal


def main() -> None:
    # Importing takes most of a short run, and Ctrl-C must be quiet then too. The watchdog takes over later.
    signal.signal(signal.SIGINT, lambda number, _: os._exit(128 + number))
    from . import cli

    cli.main()


if __name__ == "__main__":
    main()
