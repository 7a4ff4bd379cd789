"""Where the command starts."""

import atexit
import gc
import os
import signal


def main() -> None:
    # Importing takes most of a short run, and Ctrl-C must be quiet then too. The watchdog takes over later.
    signal.signal(signal.SIGINT, lambda number, _: os._exit(128 + number))
    # Results hold many small objects and few cycles, so frequent collections only cost time, as does the last one.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    from . import cli

    cli.main()


if __name__ == "__main__":
    main()
